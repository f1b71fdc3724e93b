#pragma once

#include "linlab/data/examples.h"

namespace linlab {

/// A least-squares problem along the singular directions of its features, which are weighted and,
/// with an intercept, centred. Ridge, early stopping and the fit of least norm each keep a share
/// of every direction's fit, so one decomposition gives them all.
class Shrinkage {
 public:
  explicit Shrinkage(const Examples& examples);

  /// Descending, without those that are 0.
  [[nodiscard]] const Vector& singular_values() const { return values_; }
  /// A unit column for each singular value.
  [[nodiscard]] const Matrix& directions() const { return directions_; }

  /// d^2 / (d^2 + lambda)
  [[nodiscard]] Vector ridge_factors(double lambda) const;
  /// 1 - (1 - rate d^2)^steps, for gradient descent on half the summed squares, from 0.
  [[nodiscard]] Vector descent_factors(double rate, double steps) const;

  /// With the intercept first, if there is one.
  [[nodiscard]] Vector coefficients(const Vector& factors) const;
  /// The trace of the hat matrix.
  [[nodiscard]] double effective_df(const Vector& factors) const;
  [[nodiscard]] double rss(const Vector& factors) const;

 private:
  bool intercept_;
  Vector means_;
  double target_mean_ = 0;
  Vector values_;
  Matrix directions_;
  /// u'y for each direction, and the squared length of what no direction reaches.
  Vector projections_;
  double unreachable_ = 0;
};

}  // namespace linlab
