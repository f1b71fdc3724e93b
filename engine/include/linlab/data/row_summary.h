#pragma once

#include "linlab/data/examples.h"

namespace linlab {

/// All that a sum of squared errors depends on: the weighted means of the target and the features,
/// in that order, and their sums of products about those means.
struct RowSummary {
  double weight = 0;
  Vector means;
  Matrix scatter;

  /// The design's first column is the intercept's.
  static RowSummary of(const Eigen::Ref<const Matrix>& design, const Vector& target,
                       const Vector& weights);

  /// Takes in other rows.
  void add(const RowSummary& other);

  /// sum w (y - x.coefficients)^2
  [[nodiscard]] double squared_error(const Vector& coefficients) const;

  /// Two weighted rows for each column, with these same moments, and so the same fits under any
  /// penalty. Empty where rounding could cost such a fit more than about five digits.
  [[nodiscard]] std::optional<Examples> stand_ins() const;
};

}  // namespace linlab
