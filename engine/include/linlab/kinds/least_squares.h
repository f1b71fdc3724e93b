#pragma once

#include "linlab/model/estimate.h"
#include "linlab/regression/least_squares.h"

namespace linlab {

inline Estimate least_squares_estimate(Examples& examples, const LeastSquaresOptions& options) {
  const LeastSquaresFit fit = fit_least_squares(absorb_offset(examples), options);
  Estimate estimate = mean_estimate(examples, fit.report, fit.coefficients);
  estimate.inference = fit.inference;
  estimate.details.with("rss", fit.rss)
      .with("objective", fit.objective)
      .with("effectiveDf", fit.effective_df)
      .with("dfResidual", fit.df_residual)
      .with("residualSd", fit.residual_sd)
      .with("rSquared", fit.r_squared);
  return estimate;
}

/// Minimizes sum w r^2.
struct Ols {
  static constexpr const char* kind = "ols";

  LeastSquaresSolver solver = LeastSquaresSolver::refined;
  /// The SVD treats singular values below this share of the largest as 0.
  double cutoff = 1e-10;
  /// Of the intervals.
  double level = 0.95;
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const { return linear_regression; }

  void describe(Fields& fields) {
    fields.choice("solver", solver, "auto, normal, qr, svd");
    fields.only_if(solver == LeastSquaresSolver::svd, "with the svd solver")
        .number("cutoff", cutoff, non_negative);
    fields.number("level", level, fraction);
  }

  Estimate fit(Examples& examples) const {
    return least_squares_estimate(examples, {.solver = solver, .cutoff = cutoff, .level = level});
  }
};

/// Minimizes sum w r^2 + lambda |beta|^2.
struct Ridge {
  static constexpr const char* kind = "ridge";

  double lambda = 1;
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const { return linear_regression; }

  void describe(Fields& fields) { fields.number("lambda", lambda, non_negative); }

  Estimate fit(Examples& examples) const {
    return least_squares_estimate(examples, {.lambda = lambda});
  }
};

}  // namespace linlab
