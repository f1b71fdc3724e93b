#include "expose.h"

#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include <map>
#include <new>

#include "linlab/core/error.h"

namespace linlab::bindings {
namespace {

std::map<std::string, Call>& calls() {
  static std::map<std::string, Call> by_name;
  return by_name;
}

val refusal(const InvalidInput& error) {
  const Place& place = error.place();
  const auto from_one = [](std::optional<Index> at) { return at ? Value(*at + 1) : Value(); };
  const Value details = Value()
                            .with("code", error.code())
                            .with("reason", error.reason())
                            .with("option", place.option.empty() ? Value() : Value(place.option))
                            .with("position", from_one(place.position))
                            .with("column", place.column)
                            .with("row", from_one(place.row));
  return to_js(Value().with("refusal", details));
}

/// An exception that crossed into JavaScript would lose its message and leak the stack.
val guarded_call(const std::string& name, const val& given) {
  try {
    Options options(given, "options");
    const Value result = calls().at(name)(options);
    options.refuse_unknown();
    return to_js(result);
  } catch (const InvalidInput& error) {
    return refusal(error);
  } catch (const std::bad_alloc&) {
    return refusal(
        {"too-large", "features", "the work does not fit in the engine's 2 GB of memory"});
  }
}

Value describe_build(Options& /*options*/) {
  return Value()
      .with("simd", Eigen::SimdInstructionSetsInUse())
      .with("heapBytes", static_cast<double>(emscripten_get_heap_size()));
}

}  // namespace

void expose(const char* name, Call call) { calls()[name] = call; }

EMSCRIPTEN_BINDINGS(linlab) {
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
  emscripten::function("call", &guarded_call);
}

}  // namespace linlab::bindings
