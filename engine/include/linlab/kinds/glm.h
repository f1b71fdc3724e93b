#pragma once

#include "linlab/model/estimate.h"
#include "linlab/penalty/elastic_net.h"
#include "linlab/regression/glm.h"

namespace linlab {

/// Minimizes deviance / 2 + l1 sum |beta| + (lambda / 2) sum beta^2, with
/// link(mean) = b + x.beta + offset.
struct Glm {
  static constexpr const char* kind = "glm";
  /// The binomial and the Poisson have a dispersion of 1, unless it is estimated.
  enum class Dispersion { family, estimated };

  FamilyKind family = FamilyKind::gaussian;
  /// The family's own if empty.
  std::optional<Link> link;
  double l1 = 0;
  double lambda = 0;
  Dispersion dispersion = Dispersion::family;
  /// Of the intervals.
  double level = 0.95;
  Errors errors = Errors::classical;
  Stopping stopping = {};
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const { return sparse_if(l1 == 0, traits_of(family, link)); }

  void describe(Fields& fields) {
    describe_family(fields, family, link);
    fields.number("l1", l1, non_negative);
    fields.number("lambda", lambda, non_negative);
    fields.only_if(l1 == 0, "without l1").choice("dispersion", dispersion, "family, estimated");
    const bool is_plain = l1 == 0 && lambda == 0;
    fields.only_if(is_plain, "without a penalty").number("level", level, fraction);
    fields.only_if(is_plain, "without a penalty").choice("errors", errors, error_names);
    stopping.describe(fields);
  }

  Estimate fit(Examples& examples) const {
    const Link used = link_of(family, link);
    if (l1 > 0) return fit_sparse(examples, used);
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
    if (lambda > 0) return estimate;
    add_evidence(estimate, examples,
                 {.deviance = fit.deviance,
                  .df_residual = fit.df_residual,
                  .dispersion = fit.dispersion,
                  .estimates_dispersion =
                      family_of(family).estimates_dispersion || dispersion == Dispersion::estimated,
                  .level = level},
                 errors);
    return estimate;
  }

  /// The lasso chose its columns by looking at the targets, so Wald's errors would not hold.
  [[nodiscard]] Estimate fit_sparse(const Examples& examples, Link used) const {
    const ElasticNetFit fit =
        fit_elastic_net(examples, family_of(family), used, l1, lambda, stopping);
    Estimate estimate = mean_estimate(examples, fit.report, fit.coefficients, family, used);
    estimate.inference = Inference::none(examples.columns());
    estimate.details.with("deviance", fit.deviance)
        .with("nullDeviance", fit.null_deviance)
        .with("objective", fit.objective)
        .with("dispersion", Value())
        .with("dfResidual", double(examples.weighted_rows()) - fit.effective_df);
    return estimate;
  }
};

}  // namespace linlab
