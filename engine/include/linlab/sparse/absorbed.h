#pragma once

#include "linlab/regression/factor.h"
#include "linlab/regression/inference.h"
#include "linlab/sparse/covariance.h"

namespace linlab {

/// Examples with sparse columns, in coordinates that keep them sparse. The indicators have length
/// 1, and the dense columns are orthonormal and orthogonal to them. Dense columns come first and
/// the widest factor last, so that Hessians are bordered. A column that is left out stays, as 0.
struct Absorbed {
  Examples examples;
  /// The original coefficients are this matrix times the coordinates.
  Matrix map;
  SparseColumns sparse_map;
  /// Of each original coefficient.
  Vector lambdas;
  /// Bordered, in these coordinates. The penalty is empty if there is none.
  Matrix penalty;
  Matrix gram;
  /// Of their sum.
  BorderedFactor factor;

  [[nodiscard]] Vector coefficients(const Vector& coordinates) const;
  /// The coordinates whose scores are nearest to `scores`.
  [[nodiscard]] Vector project(const Vector& scores) const;
  /// (X'WX + penalty)^-1 pull, for the original design X.
  [[nodiscard]] Vector solve(const Vector& pull) const;
  /// x' (X'WX + penalty)^-1 x for each row x.
  [[nodiscard]] Vector unit_variances() const;
  /// The degrees of freedom that the penalty takes from the rank.
  [[nodiscard]] double shrinkage() const { return shrinkage(factor); }
  /// trace(bread^-1 penalty)
  [[nodiscard]] double shrinkage(const BorderedFactor& bread) const;

  /// `Covariance::of`, for the original coefficients times `noise`.
  [[nodiscard]] Covariance covariance(const BorderedFactor& bread, const Matrix& filling = {},
                                      double noise = 1,
                                      const Covariance::Product& by_rows = {}) const;
  /// Wald inference from the bordered information H = X' diag(weights) X. Under a penalty P it is
  /// the sandwich (H + P)^-1 H (H + P)^-1, and only standard errors are given.
  [[nodiscard]] Inference infer(const Vector& coefficients, const Matrix& information,
                                const Vector& weights, double noise, double freedom,
                                double level) const;
};

/// What `factor_design` gives for sparse columns: no R, but `absorbed` in its place.
Factor absorb_levels(const Examples& examples, const Vector& penalty);

}  // namespace linlab
