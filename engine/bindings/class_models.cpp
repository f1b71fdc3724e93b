#include "linlab/classify/generative.h"
#include "linlab/classify/multiclass.h"
#include "linlab/classify/softmax_regression.h"
#include "linlab/core/error.h"
#include "linlab/regression/glm.h"
#include "linlab/svm/svm.h"
#include "models.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

val sign_rule(const Vector& coefficients) {
  return Result().with("kind", "sign").with("coefficients", coefficients).done();
}

val scores_rule(const Matrix& rows, const char* scheme) {
  return Result().with("kind", "scores").with("coefficients", rows).with("scheme", scheme).done();
}

val kernel_rule(const KernelExpansion& expansion) {
  const Kernel& kernel = expansion.kernel;
  return Result()
      .with("kind", "kernel")
      .with("kernel", kernel.kind == Kernel::Kind::rbf ? "rbf" : "poly")
      .with("gamma", kernel.gamma)
      .with("coef0", kernel.coef0)
      .with("degree", Index{kernel.degree})
      .with("vectors", expansion.vectors)
      .with("weights", expansion.weights)
      .with("intercept", expansion.intercept)
      .done();
}

val svm_step(const SvmState& state) {
  return Result()
      .with("step", state.step)
      .with("pair", state.smo.pair)
      .with("multipliers", state.smo.multipliers)
      .with("margins", state.smo.margins)
      .with("intercept", state.smo.intercept)
      .with("coefficients", state.coefficients)
      .with("objective", state.smo.primal)
      .with("dual", state.smo.dual)
      .with("kktViolation", state.smo.kkt_violation)
      .done();
}

val perceptron_step(const Driver<Perceptron>::Entry& entry) {
  const PerceptronRecord& record = entry.record;
  return Result()
      .with("step", entry.step)
      .with("row", record.example)
      .with("predicted", record.verdict.predicted)
      .with("margin", record.verdict.margin)
      .with("mistake", record.verdict.correction.size() > 0)
      .with("weights", record.weights)
      .with("average", record.average)
      .with("mistakes", record.mistakes)
      .done();
}

Result reduction_model(const Examples& examples, Options& options, Scheme scheme) {
  const bool by_svm = options.choice<bool>("binary", {{"logistic", false}, {"svm", true}});
  const double strength = by_svm ? options.positive("C", 1) : options.non_negative("lambda", 0);
  const Stopping stopping = read_stopping(options);
  options.refuse_unknown();
  const ReductionFit fit = fit_reduction(examples, scheme, [&](const Examples& two) -> LinearFit {
    if (by_svm) {
      const SvmFit svm = fit_svm(two, {.cost = strength, .stopping = stopping});
      return {.report = svm.report, .coefficients = svm.last().coefficients.value_or(Vector())};
    }
    const GlmFit glm =
        fit_glm(two, binomial_family, Link::logit, {.lambda = strength, .stopping = stopping});
    return {.report = glm.report, .coefficients = glm.coefficients};
  });
  const char* name = scheme == Scheme::one_vs_one ? "one-vs-one" : "one-vs-rest";
  return Result(fit.report)
      .with("coefficients", fit.coefficients)
      .with("rule", scores_rule(rule_rows(examples, fit.coefficients), name));
}

}  // namespace

Result softmax_model(const Examples& examples, Options& options) {
  const double lambda = options.non_negative("lambda", 0);
  options.refuse_unknown();
  const SoftmaxFit fit = fit_softmax(examples, lambda, read_stopping(options));
  return Result(fit.report)
      .with("coefficients", fit.coefficients)
      .with("objective", fit.objective)
      .with("deviance", fit.deviance)
      .with("rule", scores_rule(rule_rows(examples, fit.coefficients), "softmax"));
}

Result svm_model(const Examples& examples, Options& options) {
  const bool is_hard = options.choice<bool>("margin", {{"soft", false}, {"hard", true}});
  const SvmOptions chosen{.kernel = read_kernel(options, examples.columns() - 1),
                          .cost = is_hard ? HUGE_VAL : options.positive("C", 1),
                          .stopping = read_stopping(options),
                          .thinning = read_thinning(options)};
  options.refuse_unknown();
  const SvmFit fit = fit_svm(examples, chosen);
  const SvmState& last = fit.last();
  return Result(fit.report)
      .with("coefficients", last.coefficients)
      .with("intercept", last.smo.intercept)
      .with("objective", last.smo.primal)
      .with("dual", last.smo.dual)
      .with("multipliers", last.smo.multipliers)
      .with("margins", last.smo.margins)
      .with("slacks", fit.slacks)
      .with("support", fit.support)
      .with("margin", fit.margin)
      .with("trace", options.has("trace") ? list_of(fit.trace, svm_step) : val::array())
      .with("rule", last.coefficients ? sign_rule(*last.coefficients) : kernel_rule(fit.expansion));
}

Result perceptron_result(const PerceptronFit& fit) {
  return Result(fit.report)
      .with("mistakes", fit.last().mistakes)
      .with("mistakesByEpoch", fit.mistakes_by_epoch)
      .with("trace", list_of(fit.trace, perceptron_step));
}

Result perceptron_model(const Examples& examples, Options& options) {
  enum class Variant : std::uint8_t { last, averaged, voted };
  const auto variant = options.choice<Variant>(
      "variant",
      {{"last", Variant::last}, {"averaged", Variant::averaged}, {"voted", Variant::voted}});
  require_option(examples.intercept || variant != Variant::voted, "intercept",
                 "a voted perceptron always has one");
  const PerceptronTask task = task_for(
      examples,
      options.choice<Ties>("ties", {{"mistake", Ties::mistake}, {"positive", Ties::positive}}));
  const Perceptron perceptron(
      task, read_order(options, examples.rows()),
      {.step_size = options.positive("stepSize", 1),
       .start = options.has("start") ? options.vector("start", task.size) : Vector(),
       .keep_survivors = variant == Variant::voted,
       .runs_on = variant != Variant::last});
  const Index most_epochs = most_steps / perceptron.epoch_length();
  const Index epochs = options.whole("epochs", 0, most_epochs, std::min<Index>(100, most_epochs));
  const Index visits =
      read_stopping(options).max_iterations.value_or(epochs * perceptron.epoch_length());
  const Thinning thinning = read_thinning(options);
  options.refuse_unknown();

  PerceptronFit fit = run_perceptron(perceptron, visits, thinning);
  diagnose_perceptron(task, fit.report);
  const Vector& weights = variant == Variant::last ? fit.last().weights : fit.last().average;
  const Matrix rows = weights.reshaped(examples.columns(), Eigen::AutoSize).transpose();
  Result result = perceptron_result(fit).with("coefficients", weights);
  if (variant == Variant::voted) {
    Result rule;
    rule.with("kind", "voted").with("voters", fit.voters).with("counts", fit.lifetimes);
    return result.with("rule", rule.done());
  }
  return result.with("rule", rows.rows() == 1 ? sign_rule(rule_coefficients(examples, weights))
                                              : scores_rule(rule_rows(examples, rows), "argmax"));
}

Result one_vs_rest_model(const Examples& examples, Options& options) {
  return reduction_model(examples, options, Scheme::one_vs_rest);
}

Result one_vs_one_model(const Examples& examples, Options& options) {
  return reduction_model(examples, options, Scheme::one_vs_one);
}

Result gda_model(const Examples& examples, Options& options) {
  const auto fit = GaussianClasses::fit(examples, options.flag("sharedCovariance", true));
  Result rule;
  rule.with("kind", "gda").with("priors", fit.priors).with("means", fit.means);
  rule.with("covariances", fit.covariances);
  return Result({.status = Status::converged}).with("rule", rule.done());
}

Result naive_bayes_model(const Examples& examples, Options& options) {
  const auto fit = NaiveBayes::fit(examples, options.positive("smoothing", 1));
  Result rule;
  rule.with("kind", "naive-bayes").with("priors", fit.priors).with("rates", fit.rates);
  return Result({.status = Status::converged}).with("rule", rule.done());
}

}  // namespace linlab::bindings
