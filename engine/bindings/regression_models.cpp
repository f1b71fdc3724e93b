#include "linlab/core/error.h"
#include "linlab/regression/glm.h"
#include "linlab/regression/least_squares.h"
#include "linlab/regression/robust.h"
#include "models.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

Result mean_model(const Examples& examples, const Report& report, const Vector& coefficients,
                  Link link = Link::identity, bool is_probability = false) {
  Result rule;
  rule.with("kind", "mean").with("coefficients", rule_coefficients(examples, coefficients));
  rule.with("link", link_name(link)).with("probability", is_probability);
  return Result(report).with("coefficients", coefficients).with("rule", rule.done());
}

Result with_inference(Result result, const Inference& inference) {
  return result.with("standardErrors", inference.standard_errors)
      .with("statistics", inference.statistics)
      .with("pValues", inference.p_values)
      .with("lower", inference.lower)
      .with("upper", inference.upper);
}

Result least_squares_model(const Examples& examples, const LeastSquaresOptions& options) {
  const LeastSquaresFit fit = fit_least_squares(examples, options);
  return with_inference(mean_model(examples, fit.report, fit.coefficients), fit.inference)
      .with("rss", fit.rss)
      .with("objective", fit.objective)
      .with("effectiveDf", fit.effective_df)
      .with("dfResidual", fit.df_residual)
      .with("residualSd", fit.residual_sd)
      .with("rSquared", fit.r_squared);
}

Result robust_model(const Examples& examples, const RobustFit& fit) {
  return mean_model(examples, fit.report, fit.coefficients)
      .with("objective", fit.objective)
      .with("scale", fit.scale);
}

/// Empty for a scale that the fit estimates.
std::optional<double> read_scale(Options& options) {
  if (options.has("scale") && !options.is_text("scale")) return options.positive("scale");
  return options.choice<std::optional<double>>("scale", {{"mad", std::nullopt}, {"fixed", 1.0}});
}

Result local_model(const Examples& examples, Options& options, Index degree) {
  options.choice<bool>("kernel", {{"gaussian", true}});
  require_option(examples.intercept, "intercept", "a local fit always has one");
  Result rule;
  rule.with("kind", "local").with("tau", options.positive("tau", 1)).with("degree", degree);
  rule.with("points", examples.features()).with("targets", examples.target);
  return Result({.status = Status::converged}).with("rule", rule.done());
}

}  // namespace

Result ols_model(const Examples& examples, Options& options) {
  using enum LeastSquaresSolver;
  const LeastSquaresOptions chosen{
      .solver = options.choice<LeastSquaresSolver>(
          "solver", {{"auto", refined}, {"normal", normal_equations}, {"qr", qr}, {"svd", svd}}),
      .cutoff = options.non_negative("cutoff", 1e-10),
      .level = options.fraction("level", 0.95)};
  options.refuse_unknown();
  return least_squares_model(examples, chosen);
}

Result ridge_model(const Examples& examples, Options& options) {
  const double lambda = options.non_negative("lambda", 1);
  options.refuse_unknown();
  return least_squares_model(examples, {.lambda = lambda});
}

Result lad_model(const Examples& examples, Options& options) {
  options.refuse_unknown();
  return robust_model(examples, fit_least_absolute(examples, read_stopping(options)));
}

Result huber_model(const Examples& examples, Options& options) {
  const double delta = options.positive("delta", 1.345);
  const std::optional<double> scale = read_scale(options);
  options.refuse_unknown();
  return robust_model(examples, fit_huber(examples, delta, scale, read_stopping(options)));
}

Result student_model(const Examples& examples, Options& options) {
  const double freedom = options.positive("df", 4);
  const std::optional<double> scale = read_scale(options);
  options.refuse_unknown();
  return robust_model(examples, fit_student(examples, freedom, scale, read_stopping(options)));
}

Result lwr_model(const Examples& examples, Options& options) {
  return local_model(examples, options, 1);
}

Result nadaraya_watson_model(const Examples& examples, Options& options) {
  return local_model(examples, options, 0);
}

Result glm_model(const Examples& examples, Options& options) {
  const Family& family = read_family(options);
  const Link link = read_link(options, family.default_link);
  const GlmOptions chosen{.lambda = options.non_negative("lambda", 0),
                          .level = options.fraction("level", 0.95),
                          .estimate_dispersion = options.choice<bool>(
                              "dispersion", {{"family", false}, {"estimated", true}}),
                          .stopping = read_stopping(options)};
  options.refuse_unknown();
  const GlmFit fit = fit_glm(examples, family, link, chosen);
  const Result model =
      mean_model(examples, fit.report, fit.coefficients, link, &family == &binomial_family);
  return with_inference(model, fit.inference)
      .with("deviance", fit.deviance)
      .with("nullDeviance", fit.null_deviance)
      .with("objective", fit.objective)
      .with("dispersion", fit.dispersion)
      .with("dfResidual", fit.df_residual);
}

}  // namespace linlab::bindings
