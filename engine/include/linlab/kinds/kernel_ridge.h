#pragma once

#include "linlab/model/estimate.h"
#include "linlab/penalty/kernel_ridge.h"

namespace linlab {

/// Minimizes sum w r^2 + lambda |f|^2, where f(x) = sum_i a_i k(x_i, x).
struct KernelRidge {
  static constexpr const char* kind = "kernel-ridge";

  double lambda = 1;
  KernelChoice kernel = {};
  Inputs inputs = {.intercept = false};

  [[nodiscard]] Traits traits() const { return {.takes_weights = true, .has_own_degree = true}; }

  void describe(Fields& fields) {
    fields.number("lambda", lambda, positive);
    kernel.describe(fields, true);
  }

  Estimate fit(Examples& examples) const {
    const Index features = examples.columns() - (examples.intercept ? 1 : 0);
    const KernelRidgeFit fit = fit_kernel_ridge(examples, kernel.on(features), lambda);
    Estimate estimate = rule_estimate(fit.expansion);
    estimate.details.with("dualWeights", fit.expansion.weights)
        .with("rss", fit.rss)
        .with("objective", fit.objective);
    return estimate;
  }
};

}  // namespace linlab
