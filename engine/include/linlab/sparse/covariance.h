#pragma once

#include <functional>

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
  /// `by_rows` multiplies by the filling without its rounding, which a small penalty in the bread
  /// would magnify twice along a direction that the rows do not determine.
  using Product = std::function<Vector(const Vector&)>;
  static Covariance of(const BorderedFactor& bread, const Matrix& filling = {},
                       const Product& by_rows = {});

  /// Of each coefficient, without overflow in the squares.
  [[nodiscard]] Vector deviations() const;
  /// Of x . b for each row x. If x is one column short, it has an intercept's 1 before it.
  [[nodiscard]] Vector variances(const Matrix& dense, const SparseColumns& sparse) const;
};

}  // namespace linlab
