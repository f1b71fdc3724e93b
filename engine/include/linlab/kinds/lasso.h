#pragma once

#include "linlab/model/estimate.h"
#include "linlab/penalty/elastic_net.h"

namespace linlab {

/// Minimizes sum w r^2 + l1 sum |beta| + l2 sum beta^2: with both penalties, the elastic net.
struct Lasso {
  static constexpr const char* kind = "lasso";

  double l1 = 1;
  double l2 = 0;
  Stopping stopping = {};
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const { return linear_regression; }

  void describe(Fields& fields) {
    fields.number("l1", l1, non_negative);
    fields.number("l2", l2, non_negative);
    stopping.describe(fields);
  }

  Estimate fit(Examples& examples) const {
    // The solver minimizes half of this objective.
    ElasticNetFit fit = fit_elastic_net(absorb_offset(examples), gaussian_family, Link::identity,
                                        l1 / 2, l2, stopping);
    fit.report.kkt_violation = 2 * fit.report.kkt_violation.value_or(0);
    const double total = fit.null_deviance.value_or(0);
    Estimate estimate = mean_estimate(examples, fit.report, fit.coefficients);
    estimate.details.with("rss", fit.deviance)
        .with("objective", 2 * fit.objective)
        .with("effectiveDf", fit.effective_df)
        .with("rSquared", total > 0 ? Statistic(1 - fit.deviance / total) : Statistic());
    return estimate;
  }
};

}  // namespace linlab
