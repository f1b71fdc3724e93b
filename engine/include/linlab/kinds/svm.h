#pragma once

#include "linlab/model/estimate.h"
#include "linlab/svm/svm.h"

namespace linlab {

/// Minimizes |w|^2 / 2 + C sum max(0, 1 - t f(x)).
struct Svm {
  static constexpr const char* kind = "svm";
  enum class Margin { soft, hard };

  Margin margin = Margin::soft;
  /// C
  double cost = 1;
  KernelChoice kernel = {};
  Stopping stopping = {};
  /// The steps to report; none if empty.
  std::optional<Thinning> trace;
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const {
    return {.target = Traits::Target::label, .needs_intercept = true, .has_own_degree = true};
  }

  void describe(Fields& fields) {
    fields.choice("margin", margin, "soft, hard");
    fields.only_if(margin == Margin::soft, "with a soft margin").number("C", cost, positive);
    kernel.describe(fields, true);
    stopping.describe(fields);
    describe_part(fields, "trace", trace);
  }

  Estimate fit(Examples& examples) const {
    const SvmFit fit = fit_svm(examples, {.kernel = kernel.on(examples.columns() - 1),
                                          .cost = margin == Margin::hard ? HUGE_VAL : cost,
                                          .stopping = stopping,
                                          .thinning = trace});
    const std::optional<Vector>& plane = fit.last().coefficients;
    Estimate estimate = rule_estimate(plane ? Rule(SignRule{*plane}) : Rule(fit.expansion));
    estimate.report = fit.report;
    if (plane) estimate.coefficients = *plane;
    estimate.details = state_value(fit.last());
    estimate.details.with("slacks", fit.slacks)
        .with("support", fit.support)
        .with("margin", fit.margin)
        .with("trace", trace ? list_of(fit.trace, step_value) : Value(Value::Type::list));
    return estimate;
  }

  static Value state_value(const SvmState& state) {
    return Value()
        .with("coefficients", state.coefficients)
        .with("intercept", state.smo.intercept)
        .with("objective", state.smo.primal)
        .with("dual", state.smo.dual)
        .with("multipliers", state.smo.multipliers)
        .with("margins", state.smo.margins);
  }

  static Value step_value(const SvmState& state) {
    return state_value(state)
        .with("step", state.step)
        .with("pair", state.smo.pair)
        .with("kktViolation", state.smo.kkt_violation);
  }
};

}  // namespace linlab
