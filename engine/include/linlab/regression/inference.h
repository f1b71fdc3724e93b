#pragma once

#include "linlab/core/types.h"

namespace linlab {

/// One entry for each coefficient. It is empty for a column that was left out, and where the data
/// leave no degrees of freedom. With no noise at all, there is no statistic and no p-value.
struct Inference {
  std::vector<Statistic> standard_errors;
  std::vector<Statistic> statistics;
  std::vector<Statistic> p_values;
  std::vector<Statistic> lower;
  std::vector<Statistic> upper;
  /// L, where L L' is the covariance. Empty unless there are intervals.
  Matrix covariance_root = {};
  /// With sparse columns, the rest of it: see `Covariance`.
  Vector own_variances = {};

  /// Nothing is known of any of the coefficients.
  static Inference none(Index size);
};

/// sqrt(diag(T C T')), without overflow in the squares.
Vector mapped_deviations(const Matrix& map, const Matrix& covariance);

/// Two-sided t tests and intervals; infinite degrees of freedom make them z tests. The standard
/// errors are `noise` times `unit_errors`, where 0 marks a column that was left out.
Inference infer(const Vector& coefficients, const Vector& unit_errors, double noise,
                double degrees_of_freedom, double level);

}  // namespace linlab
