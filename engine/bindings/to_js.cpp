#include "to_js.h"

namespace linlab::bindings {
namespace {

val view_of(const double* data, Index size) {
  return val(emscripten::typed_memory_view(size, data));
}

const char* name_of(Status status) {
  switch (status) {
    case Status::converged:
      return "converged";
    case Status::no_finite_optimum:
      return "no-finite-optimum";
    case Status::diverged:
      return "diverged";
    case Status::iteration_limit:
      break;
  }
  return "iteration-limit";
}

val note_to_js(const Note& note) {
  return Result().with("code", std::string(note.code)).with("columns", note.columns).done();
}

}  // namespace

val to_js(const Vector& values) {
  return val::module_property("toList")(view_of(values.data(), values.size()));
}

val to_js(const Matrix& values) {
  return val::module_property("toRows")(view_of(values.data(), values.size()),
                                        to_js(values.rows()));
}

val bin_to_js(const Bin& bin) {
  return Result()
      .with("from", bin.from)
      .with("to", bin.to)
      .with("size", bin.size)
      .with("density", bin.density)
      .with("meanKey", bin.mean_key)
      .with("mean", bin.mean)
      .with("variance", bin.variance)
      .done();
}

val typed_columns(const Matrix& values) {
  val columns = val::array();
  for (Index j = 0; j < values.cols(); ++j) {
    columns.call<void>("push", view_of(values.col(j).data(), values.rows()).call<val>("slice"));
  }
  return columns;
}

Result::Result(const Report& report) {
  with("status", name_of(report.status));
  with("notes", list_of(report.notes, note_to_js));
  with("iterations", report.iterations);
  with("rank", report.rank);
  with("conditionNumber", report.condition_number);
  with("gradientNorm", report.gradient_norm);
  with("dualityGap", report.duality_gap);
  with("kktViolation", report.kkt_violation);
}

void Result::set(const char* key, const val& value) { object_.set(key, value); }

}  // namespace linlab::bindings
