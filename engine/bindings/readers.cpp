#include "readers.h"

#include "linlab/core/error.h"
#include "linlab/model/predict.h"

namespace linlab::bindings {

Table read_table(Options& request) { return to_table(request.get("columns")); }

Formula read_formula(Options& request) {
  // Samples also carry these.
  request.get("truth");
  request.get("scaling");
  return request.read<Formula>();
}

Model read_model(Options& request) { return model_from(request.value("model")); }

Design read_design(Options& request, const Traits& traits) {
  const Table table = read_table(request);
  const Formula formula = read_formula(request);
  Inputs inputs;
  Fields fields = request.fields();
  inputs.describe(fields, traits);
  request.refuse_unknown();
  return make_design(table, formula, inputs, traits);
}

Fit read_fit(Options& options, const char* key) {
  require_option(options.has(key), key, "it must be an object");
  return options.child(key).read<Fit>();
}

Fit read_predictor(Options& options) {
  require_option(options.has("fit"), "fit", "it must be an object");
  Options given = options.child("fit");
  Fields fields = given.fields();
  Fit fit;
  fit.describe_predictor(fields);
  return fit;
}

Vector read_axis(Options& options, const char* key) {
  const Vector ends = options.vector(key, 2);
  return Vector::LinSpaced(options.whole("size", 2, 1000, default_grid_size), ends[0], ends[1]);
}

Value buffers_of(const Matrix& columns) {
  Value list(Value::Type::list);
  for (Index j = 0; j < columns.cols(); ++j) list.push({columns.col(j), Value::Type::buffer});
  return list;
}

}  // namespace linlab::bindings
