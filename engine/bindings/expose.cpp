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

val refusal(const char* code, const std::string& subject, const std::string& reason,
            std::optional<Index> row = {}, std::optional<Index> feature = {}) {
  Result details;
  details.with("code", code).with("subject", subject).with("reason", reason).with("row", row);
  details.with("feature", feature);
  return Result().with("refusal", details.done()).done();
}

/// An exception that crossed into JavaScript would lose its message and leak the stack.
val guarded_call(const std::string& name, const val& table, const val& given) {
  try {
    Options options(given, "options");
    const Result result = calls().at(name)(table, options);
    options.refuse_unknown();
    return result.done();
  } catch (const BadOption& error) {
    return refusal("invalid-option", error.name, error.reason);
  } catch (const InvalidInput& error) {
    return refusal(error.code(), error.subject(), error.what(), error.row(), error.feature());
  } catch (const std::bad_alloc&) {
    return refusal("too-large", "features", "the work does not fit in the engine's 2 GB of memory");
  }
}

Result describe_build(const val& /*table*/, Options& /*options*/) {
  return Result()
      .with("simd", Eigen::SimdInstructionSetsInUse())
      .with("heapBytes", static_cast<double>(emscripten_get_heap_size()));
}

}  // namespace

void expose(const char* name, Call call) { calls()[name] = call; }

EMSCRIPTEN_BINDINGS(linlab) {
  expose_fitting();
  expose_prediction();
  expose_optimization();
  expose_data();
  expose_probability();
  expose_tagging();
  expose("info", describe_build);
  emscripten::function("call", &guarded_call);
}

}  // namespace linlab::bindings
