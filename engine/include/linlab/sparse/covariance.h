#pragma once

#include "linlab/sparse/bordered.h"

namespace linlab {

/// A covariance that needs no square of the levels: the variance of x . b is
/// (x root) . (x partner) + sum x_j^2 own_j, over the nonzero cells of x before they are centred.
struct Covariance {
  Matrix root;
  /// The root again, if it is empty.
  Matrix partner = {};
  /// The intercept's entry holds what centring the levels adds to its variance.
  Vector own = {};

  /// bread^-1, or with a bordered `filling` the sandwich bread^-1 filling bread^-1.
  static Covariance of(const BorderedFactor& bread, const Matrix& filling = {});

  /// Of each coefficient, without overflow in the squares.
  [[nodiscard]] Vector deviations() const;
  /// Of x . b for each row x. If x is one column short, it has an intercept's 1 before it.
  [[nodiscard]] Vector variances(const Matrix& dense, const SparseColumns& sparse) const;
};

}  // namespace linlab
