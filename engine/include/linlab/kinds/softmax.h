#pragma once

#include "linlab/classify/softmax_regression.h"
#include "linlab/model/estimate.h"

namespace linlab {

/// Minimizes -sum w log P(y | x) + (lambda / 2) sum_k |beta_k|^2.
struct SoftmaxRegression {
  static constexpr const char* kind = "softmax";

  double lambda = 0;
  Stopping stopping = {};
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const {
    return {.target = Traits::Target::label, .takes_weights = true};
  }

  void describe(Fields& fields) {
    fields.number("lambda", lambda, non_negative);
    stopping.describe(fields);
  }

  Estimate fit(Examples& examples) const {
    const SoftmaxFit fit = fit_softmax(examples, lambda, stopping);
    Estimate estimate =
        scores_estimate(examples, fit.report, fit.coefficients, Scheme::argmax, true);
    estimate.details.with("objective", fit.objective).with("deviance", fit.deviance);
    return estimate;
  }
};

}  // namespace linlab
