#pragma once

#include "linlab/model/estimate.h"
#include "linlab/regression/glm.h"
#include "linlab/svm/svm.h"

namespace linlab {

/// A binary model for each class against the rest, or for each pair of classes.
template <Scheme Pairing>
struct Reduction {
  static constexpr const char* kind = Pairing == Scheme::one_vs_one ? "one-vs-one" : "one-vs-rest";
  enum class Binary { logistic, svm };

  Binary binary = Binary::logistic;
  double lambda = 0;
  /// C
  double cost = 1;
  Stopping stopping = {};
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const {
    return {.target = Traits::Target::label, .needs_intercept = binary == Binary::svm};
  }

  void describe(Fields& fields) {
    fields.choice("binary", binary, "logistic, svm");
    fields.only_if(binary == Binary::logistic, "with logistic regressions")
        .number("lambda", lambda, non_negative);
    fields.only_if(binary == Binary::svm, "with SVMs").number("C", cost, positive);
    stopping.describe(fields);
  }

  Estimate fit(Examples& examples) const {
    const ReductionFit fit =
        fit_reduction(examples, Pairing, [&](const Examples& two) -> LinearFit {
          if (binary == Binary::svm) {
            const SvmFit svm = fit_svm(two, {.cost = cost, .stopping = stopping});
            return {.report = svm.report,
                    .coefficients = svm.last().coefficients.value_or(Vector())};
          }
          const GlmFit glm =
              fit_glm(two, binomial_family, Link::logit, {.lambda = lambda, .stopping = stopping});
          return {.report = glm.report, .coefficients = glm.coefficients};
        });
    return scores_estimate(examples, fit.report, fit.coefficients, Pairing);
  }
};

using OneVsRest = Reduction<Scheme::one_vs_rest>;
using OneVsOne = Reduction<Scheme::one_vs_one>;

}  // namespace linlab
