#pragma once

#include "linlab/core/linalg.h"
#include "linlab/model/estimate.h"
#include "linlab/model/minimize.h"

namespace linlab {

/// The objective of ridge, glm or softmax, minimized from 0 by a plain optimizer. The exact fit
/// lends its diagnosis, and shows whether the run got there.
struct Descent {
  static constexpr const char* kind = "descent";
  enum class Of { squared, glm, softmax };

  Of loss = Of::squared;
  FamilyKind family = FamilyKind::gaussian;
  std::optional<Link> link;
  double lambda = 0;
  Method method = Method::gd;
  /// If empty, it is shortened until the loss falls steadily.
  std::optional<double> step_size;
  Index batch_size = 1;
  std::uint64_t seed = 1;
  std::optional<Index> max_iterations;
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const {
    if (loss == Of::softmax) return {.target = Traits::Target::label, .takes_weights = true};
    return loss == Of::glm ? traits_of(family, link) : linear_regression;
  }

  [[nodiscard]] Index budget() const {
    return max_iterations.value_or(method == Method::newton ? 25 : 500);
  }

  void describe(Fields& fields) {
    fields.choice("loss", loss, "squared, glm, softmax");
    describe_family(fields, family, link, loss == Of::glm, "with the glm loss");
    fields.number("lambda", lambda, non_negative);
    fields.choice("method", method, "gd, sgd, newton");
    fields.only_if(method != Method::newton, "with gd or sgd")
        .number("stepSize", step_size, positive);
    fields.only_if(method == Method::sgd, "with sgd").whole("batchSize", batch_size, batch_sizes);
    fields.only_if(method == Method::sgd, "with sgd").seed(seed);
    fields.usually(budget()).whole("maxIterations", max_iterations, step_counts);
  }

  Estimate fit(Examples& examples) const {
    using enum LossChoice::Kind;
    const LossChoice chosen{.kind = loss == Of::glm       ? glm
                                    : loss == Of::softmax ? softmax
                                                          : squared,
                            .family = family,
                            .link = link};
    const Posed posed(
        examples,
        {.loss = chosen, .lambda = lambda / examples.weights.sum(), .penalize_intercept = false});
    const Optimum exact = optimum(posed);
    const Run run = minimize(posed, {.method = method,
                                     .max_iterations = budget(),
                                     .step_size = step_size,
                                     .batch_size = std::min(batch_size, examples.rows()),
                                     .order = {.kind = ExampleOrder::Kind::shuffled, .seed = seed},
                                     .trace = Thinning{.every = 1 + (budget() - 1) / 100},
                                     .must_fall = true});
    const StepRecord& last = run.trace.back().record;
    const Vector& found = last.iterate.coefficients;
    const Report report = judge(posed, run, exact);
    Estimate estimate =
        loss == Of::softmax ? scores_estimate(examples, report, rows_of(found, examples.columns()),
                                              Scheme::argmax, true)
        : loss == Of::glm   ? mean_estimate(examples, report, found, family, link_of(family, link))
                            : mean_estimate(examples, report, found);
    const auto progress = [](const auto& entry) -> Value {
      return Value().with("step", entry.step).with("value", entry.record.iterate.value);
    };
    estimate.details.with("value", last.iterate.value)
        .with("leastValue", exact.value)
        .with("stepSize", last.step_size)
        .with("trace", list_of(run.trace, progress));
    return estimate;
  }

  [[nodiscard]] Report judge(const Posed& posed, const Run& run, const Optimum& exact) const {
    Report report = exact.report;
    report.iterations = run.report.iterations;
    report.gradient_norm = run.report.gradient_norm;
    if (exact.report.status == Status::no_finite_optimum) return report;
    report.status = run.report.status;

    // A step too long can also land on a plateau, where the gradient vanishes far from the optimum.
    const double value = run.trace.back().record.iterate.value;
    const bool is_short = value > exact.value + 1e-4 * std::abs(exact.value) + 1e-9;
    const bool has_stopped = report.status != Status::iteration_limit;
    bool has_failed = report.status == Status::diverged || (has_stopped && is_short) ||
                      value > run.trace.front().record.iterate.value;
    // Past 2 / lambda_max the optimum repels, however slowly the loss shows it.
    if (method == Method::gd && step_size && !has_stopped) {
      const Matrix hessian = posed.objective().hessian(exact.coefficients, Curvature::observed);
      has_failed = has_failed || *step_size * largest_eigenvalue(hessian) >= 2;
    }
    if (!has_failed) return report;
    report.status = Status::diverged;
    if (step_size) report.notes.push_back({.code = "step-too-large"});
    return report;
  }
};

}  // namespace linlab
