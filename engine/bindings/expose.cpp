#include "expose.h"

#include <emscripten/em_macros.h>
#include <emscripten/heap.h>

#include <new>

#include "linlab/core/error.h"

namespace linlab::bindings {
namespace {

struct Exposed {
  std::string_view name;
  Call call;
};

std::vector<Exposed>& calls() {
  static std::vector<Exposed> all;
  return all;
}

Value refusal(const InvalidInput& error) {
  const Place& place = error.place();
  const auto from_one = [](std::optional<Index> at) { return at ? Value(*at + 1) : Value(); };
  const Value details = Value()
                            .with("code", error.code())
                            .with("reason", error.reason())
                            .with("option", place.option.empty() ? Value() : Value(place.option))
                            .with("position", from_one(place.position))
                            .with("column", place.column)
                            .with("row", from_one(place.row));
  return Value().with("refusal", details);
}

Value describe_build(Options& /*options*/) {
  return Value()
      .with("simd", Eigen::SimdInstructionSetsInUse())
      .with("heapBytes", static_cast<double>(emscripten_get_heap_size()));
}

void expose_all() {
  expose_fitting();
  expose_prediction();
  expose_analysis();
  expose_generalization();
  expose_optimization();
  expose_data();
  expose_probability();
  expose_tagging();
  expose_validation();
  expose("info", describe_build);
}

/// An exception that crossed into JavaScript would lose its message and leak the stack.
Value guarded_call(const std::string& name, Js given) {
  if (calls().empty()) expose_all();
  try {
    Options options(std::move(given), "options");
    const auto found = std::ranges::find(calls(), name, &Exposed::name);
    require_option(found != calls().end(), name.c_str(), "there is no such call");
    Value result = found->call(options);
    options.refuse_unknown();
    return result;
  } catch (const InvalidInput& error) {
    return refusal(error);
  } catch (const std::bad_alloc&) {
    return refusal(
        {"too-large", "features", "the work does not fit in the engine's 2 GB of memory"});
  }
}

}  // namespace

void expose(const char* name, Call call) { calls().push_back({name, call}); }

/// The module's one export. It takes over two handles, and gives one result.
extern "C" EMSCRIPTEN_KEEPALIVE void linlab_call(int name, int options) {
  give(guarded_call(Js(name).text(), Js(options)));
}

}  // namespace linlab::bindings
