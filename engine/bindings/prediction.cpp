#include "expose.h"
#include "linlab/classify/perceptron_fit.h"
#include "linlab/core/error.h"
#include "linlab/model/predict.h"
#include "linlab/table/encode.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

Value predict_rows(Options& options) {
  const auto chosen = options.read<PredictOptions>();
  const bool has_interval = chosen.interval != PredictOptions::Interval::none;
  const Fit fit = has_interval ? read_fit(options) : read_predictor(options);
  return prediction_value(predict(fit, read_table(options), chosen));
}

Value predict_on_grid(Options& options) {
  const Fit fit = read_predictor(options);
  const Vector xs = read_axis(options, "x");
  const Vector ys = read_axis(options, "y");
  const Prediction made = predict_grid(fit, xs, ys);
  return Value()
      .with("xs", xs)
      .with("ys", ys)
      .with("values", {made.values, Value::Type::buffer})
      .with("scores", buffers_of(made.scores))
      .with("probabilities", buffers_of(made.probabilities));
}

Value fit_at_query(Options& options) {
  const Fit fit = read_predictor(options);
  const auto* rule = std::get_if<LocalRule>(&fit.rule);
  if (rule == nullptr) refuse_option("rule", "it must be a local one");
  const Vector query = options.vector("query");
  const Matrix point = features_at(fit.terms, query.transpose());
  const LocalFit local = rule->regression().at(end_to_end(point));
  return Value()
      .with("value", local.value)
      .with("slopes", local.slopes)
      .with("weights", local.weights)
      .with("effectiveSize", local.effective_size);
}

Value linear_form(Options& options) {
  Rule rule;
  Fields fields = options.fields();
  describe_rule(fields, rule);
  std::optional<Matrix> rows;
  if (const auto* gda = std::get_if<GaussianClasses>(&rule)) rows = gda->linear_scores();
  if (const auto* bayes = std::get_if<NaiveBayes>(&rule)) rows = bayes->linear_scores();
  if (!rows || rows->rows() != 2) return {};
  return Vector(rows->row(1) - rows->row(0));
}

Value kernel_values(Options& options) {
  const Matrix points = options.matrix("points");
  require_option(points.rows() > 0, "points", "give at least one");
  KernelChoice kernel;
  Fields fields = options.fields();
  kernel.describe(fields, false);
  return kernel.on(points.cols()).against(points, options.vector("against", points.cols()));
}

Value bound_mistakes(Options& options) {
  const Design design = read_design(options, {.target = Traits::Target::label});
  MistakeBound bound{};
  design.run([&] { bound = mistake_bound(task_for(design.examples, Ties::mistake)); });
  return Value()
      .with("radius", bound.radius)
      .with("margin", bound.widest ? Value(bound.widest->margin) : Value())
      .with("direction", bound.widest ? Value(bound.widest->direction) : Value())
      .with("bound", bound.mistakes);
}

}  // namespace

void expose_prediction() {
  expose("predict", predict_rows);
  expose("grid", predict_on_grid);
  expose("localFit", fit_at_query);
  expose("logOdds", linear_form);
  expose("kernel", kernel_values);
  expose("mistakeBound", bound_mistakes);
}

}  // namespace linlab::bindings
