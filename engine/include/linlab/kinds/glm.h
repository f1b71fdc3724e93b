#pragma once

#include "linlab/model/estimate.h"
#include "linlab/regression/glm.h"

namespace linlab {

/// Minimizes deviance / 2 + (lambda / 2) |beta|^2, with link(mean) = b + x.beta + offset.
struct Glm {
  static constexpr const char* kind = "glm";
  /// The binomial and the Poisson have a dispersion of 1, unless it is estimated.
  enum class Dispersion { family, estimated };

  FamilyKind family = FamilyKind::gaussian;
  /// The family's own if empty.
  std::optional<Link> link;
  double lambda = 0;
  Dispersion dispersion = Dispersion::family;
  /// Of the intervals.
  double level = 0.95;
  Stopping stopping = {};
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const { return traits_of(family); }

  void describe(Fields& fields) {
    describe_family(fields, family, link);
    fields.number("lambda", lambda, non_negative);
    fields.choice("dispersion", dispersion, "family, estimated");
    fields.only_if(lambda == 0, "without a penalty").number("level", level, fraction);
    stopping.describe(fields);
  }

  Estimate fit(Examples& examples) const {
    const Link used = link_of(family, link);
    const GlmFit fit = fit_glm(examples, family_of(family), used,
                               {.lambda = lambda,
                                .level = level,
                                .estimate_dispersion = dispersion == Dispersion::estimated,
                                .stopping = stopping});
    Estimate estimate = mean_estimate(examples, fit.report, fit.coefficients, family, used);
    estimate.inference = fit.inference;
    estimate.details.with("deviance", fit.deviance)
        .with("nullDeviance", fit.null_deviance)
        .with("objective", fit.objective)
        .with("dispersion", fit.dispersion)
        .with("dfResidual", fit.df_residual);
    return estimate;
  }
};

}  // namespace linlab
