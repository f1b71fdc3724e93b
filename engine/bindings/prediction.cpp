#include "expose.h"
#include "linlab/classify/perceptron_fit.h"
#include "linlab/core/error.h"
#include "linlab/model/rule.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

Rule read_mean_rule(Options& rule) {
  const Link link = read_link(rule, Link::identity);
  const bool is_bounded = link == Link::logit || link == Link::probit || link == Link::cloglog;
  return MeanRule{.coefficients = rule.vector("coefficients"),
                  .link = link,
                  .is_probability = rule.flag("probability", is_bounded)};
}

Rule read_sign_rule(Options& rule) { return SignRule{rule.vector("coefficients")}; }

Rule read_scores_rule(Options& rule) {
  return ScoresRule{.coefficients = rule.matrix("coefficients"),
                    .scheme = rule.choice<Scheme>("scheme", {{"argmax", Scheme::argmax},
                                                             {"softmax", Scheme::argmax},
                                                             {"one-vs-rest", Scheme::one_vs_rest},
                                                             {"one-vs-one", Scheme::one_vs_one}}),
                    .break_ties = rule.flag("breakTies", true),
                    .is_softmax = rule.text("scheme", "argmax") == "softmax"};
}

Rule read_voted_rule(Options& rule) {
  return VotedRule{.voters = rule.matrix("voters"), .counts = rule.vector("counts")};
}

Rule read_kernel_rule(Options& rule) {
  const Matrix vectors = rule.matrix("vectors");
  return KernelExpansion{.kernel = read_kernel(rule, vectors.cols()),
                         .vectors = vectors,
                         .weights = rule.vector("weights", vectors.rows()),
                         .intercept = rule.number("intercept", 0)};
}

Rule read_local_rule(Options& rule) {
  const Matrix points = rule.matrix("points");
  require_option(points.rows() > 0, "points", "give at least one");
  return LocalRegression(points, rule.vector("targets", points.rows()), rule.positive("tau"),
                         static_cast<int>(rule.whole("degree", 0, 1, 1)));
}

Rule read_gda_rule(Options& rule) {
  return GaussianClasses{.priors = rule.vector("priors"),
                         .means = rule.matrix("means"),
                         .covariances = rule.matrices("covariances")};
}

Rule read_naive_bayes_rule(Options& rule) {
  return NaiveBayes{.priors = rule.vector("priors"), .rates = rule.matrix("rates")};
}

Rule read_rule(Options& options) {
  Options rule = options.child("rule");
  const auto read =
      rule.choice<Rule (*)(Options&)>("kind", {{"mean", read_mean_rule},
                                               {"sign", read_sign_rule},
                                               {"scores", read_scores_rule},
                                               {"voted", read_voted_rule},
                                               {"kernel", read_kernel_rule},
                                               {"local", read_local_rule},
                                               {"gda", read_gda_rule},
                                               {"naive-bayes", read_naive_bayes_rule}});
  Rule found = read(rule);
  rule.refuse_unknown();
  return found;
}

FeatureMap read_feature_map(Options& options, Index features) {
  FeatureMap map{.degree = static_cast<int>(options.whole("degree", 1, most_columns, 1))};
  if (options.has("scaling")) {
    Options scaling = options.child("scaling");
    map.scaling = {.means = scaling.vector("means", features * map.degree),
                   .scales = scaling.vector("scales", features * map.degree)};
  }
  return map;
}

Result predict_rows(const val& table, Options& options) {
  const Matrix features = read_features(table);
  const Matrix mapped = read_feature_map(options, features.cols()).apply(features);
  const Prediction made = predict(read_rule(options), mapped, read_column(table, "offset"));
  return Result()
      .with("values", made.values)
      .with("scores", made.scores.cols() == 1 ? to_js(Vector(made.scores)) : to_js(made.scores))
      .with("probabilities",
            made.probabilities.cols() > 0 ? to_js(made.probabilities) : val::null());
}

Result predict_on_grid(const val& /*table*/, Options& options) {
  const Vector xs = read_axis(options, "x");
  const Vector ys = read_axis(options, "y");
  const Prediction made = predict_grid(read_rule(options), read_feature_map(options, 2), xs, ys);
  return Result()
      .with("xs", xs)
      .with("ys", ys)
      .with("values", typed_columns(made.values)[0])
      .with("scores", typed_columns(made.scores))
      .with("probabilities", typed_columns(made.probabilities));
}

Result fit_at_query(const val& /*table*/, Options& options) {
  const Rule rule = read_rule(options);
  const auto* local = std::get_if<LocalRegression>(&rule);
  if (local == nullptr) throw BadOption{.name = "rule", .reason = "it must be a local one"};
  const Matrix query = options.vector("query").transpose();
  const LocalFit fit = local->at(read_feature_map(options, query.cols()).apply(query).row(0));
  return Result()
      .with("value", fit.value)
      .with("slopes", fit.slopes)
      .with("weights", fit.weights)
      .with("effectiveSize", fit.effective_size);
}

Result linear_form(const val& /*table*/, Options& options) {
  const Rule rule = read_rule(options);
  std::optional<Matrix> rows;
  if (const auto* gda = std::get_if<GaussianClasses>(&rule)) rows = gda->linear_scores();
  if (const auto* bayes = std::get_if<NaiveBayes>(&rule)) rows = bayes->linear_scores();
  std::optional<Vector> coefficients;
  if (rows && rows->rows() == 2) coefficients = rows->row(1) - rows->row(0);
  return Result().with("coefficients", coefficients);
}

Result kernel_values(const val& /*table*/, Options& options) {
  const Matrix points = options.matrix("points");
  require_option(points.rows() > 0, "points", "give at least one");
  const Vector against = options.vector("against", points.cols());
  return Result().with("values", read_kernel(options, points.cols()).against(points, against));
}

Result bound_mistakes(const val& table, Options& options) {
  const Examples examples = read_examples(table, options.flag("intercept", true));
  const MistakeBound bound = mistake_bound(task_for(examples, Ties::mistake));
  return Result()
      .with("radius", bound.radius)
      .with("margin", bound.widest ? to_js(bound.widest->margin) : val::null())
      .with("direction", bound.widest ? to_js(bound.widest->direction) : val::null())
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
