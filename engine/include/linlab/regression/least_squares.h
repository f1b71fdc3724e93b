#pragma once

#include "linlab/core/report.h"
#include "linlab/data/examples.h"
#include "linlab/regression/inference.h"

namespace linlab {

/// `refined` is right to the last digit. The others are the textbook methods, for comparison.
enum class LeastSquaresSolver { refined, normal_equations, qr, svd };

struct LeastSquaresOptions {
  double lambda = 0;
  LeastSquaresSolver solver = LeastSquaresSolver::refined;
  /// The SVD treats singular values below this share of the largest as 0.
  double cutoff = 1e-10;
  double level = 0.95;
};

struct LeastSquaresFit {
  Report report;
  Vector coefficients;
  Inference inference;
  double rss = 0;
  /// The same sum for the intercept alone, or for no model at all.
  double total_squares = 0;
  double objective = 0;
  /// The trace of the hat matrix: the rank, or less under a penalty.
  double effective_df = 0;
  double df_residual = 0;
  Statistic residual_sd;
  Statistic r_squared;
};

/// Minimizes sum w r^2 + lambda |beta|^2, leaving the intercept unpenalized.
LeastSquaresFit fit_least_squares(const Examples& examples,
                                  const LeastSquaresOptions& options = {});

/// An orthonormal basis, as columns, of the coefficient changes that leave every score as it is.
Matrix null_space(const Matrix& design, double cutoff = 1e-10);

}  // namespace linlab
