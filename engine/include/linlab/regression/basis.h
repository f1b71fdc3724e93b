#pragma once

#include "linlab/regression/factor.h"

namespace linlab {

/// The same examples in coordinates where the columns are orthonormal. An iterative fit that works
/// here is unaffected by the units, offsets and correlations of the features.
struct Basis {
  Factor factor;
  Examples examples;
  /// Empty, unless `examples` is: then the orthonormal design is the original one times this.
  Matrix unapplied_map;
  const Examples* original = nullptr;
  /// The original coefficients are this times the coordinates.
  Matrix to_coefficients;
  /// The penalty in these coordinates; empty if there is none.
  Matrix penalty;

  /// `lambda` penalizes every coefficient but the intercept.
  static Basis of(const Examples& original, double lambda = 0);

  /// The same, but a large design that is well conditioned loses nothing by being mapped on the
  /// fly, and is not copied. `original` must outlive the basis.
  static Basis lazy(const Examples& original, double lambda);

  /// The examples that `unapplied_map` applies to.
  [[nodiscard]] const Examples& rows() const { return original != nullptr ? *original : examples; }
  /// `to_coefficients` times the coordinates. With sparse columns there is no such matrix, and the
  /// basis is `factor.absorbed`.
  [[nodiscard]] Vector coefficients(const Vector& coordinates) const;
  /// The degrees of freedom that a ridge fit uses.
  [[nodiscard]] double freedom() const;
  /// The diagonal of the hat matrix. The basis must not be lazy.
  [[nodiscard]] Vector leverage() const;
  /// The coordinates whose scores are nearest to `scores`.
  [[nodiscard]] Vector project(const Vector& scores) const;
};

}  // namespace linlab
