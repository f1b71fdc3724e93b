#include "linlab/kinds/least_squares.h"
#include "linlab/model/analysis.h"

namespace linlab {

Estimate least_squares_estimate(Examples& examples, const LeastSquaresOptions& options,
                                Errors errors) {
  Vector target = examples.target;
  Vector offset = examples.offset;
  const LeastSquaresFit fit = fit_least_squares(absorb_offset(examples), options);
  examples.target.swap(target);
  examples.offset.swap(offset);

  Estimate estimate = mean_estimate(examples, fit.report, fit.coefficients);
  estimate.inference = fit.inference;
  const Statistic variance = fit.residual_sd ? Statistic(fit.rss / fit.df_residual) : Statistic();
  const double slopes = fit.effective_df - (examples.intercept ? 1 : 0);
  Statistic adjusted;
  Value overall;
  if (options.lambda == 0) {
    add_evidence(estimate, examples,
                 {.deviance = fit.rss,
                  .df_residual = fit.df_residual,
                  .dispersion = variance,
                  .level = options.level},
                 errors);
    if (fit.r_squared && variance) {
      const double unexplained = fit.rss / fit.total_squares;
      adjusted = 1 - unexplained * (fit.df_residual + slopes) / fit.df_residual;
      if (slopes > 0) {
        overall =
            test_value(f_test(fit.total_squares - fit.rss, slopes, variance, fit.df_residual));
      }
    }
  }
  estimate.details.with("rss", fit.rss)
      .with("objective", fit.objective)
      .with("effectiveDf", fit.effective_df)
      .with("dfResidual", fit.df_residual)
      .with("residualSd", fit.residual_sd)
      .with("rSquared", fit.r_squared)
      .with("adjustedRSquared", adjusted)
      .with("overallTest", overall);
  return estimate;
}

}  // namespace linlab
