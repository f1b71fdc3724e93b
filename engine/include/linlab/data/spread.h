#pragma once

#include "linlab/core/types.h"

namespace linlab {

/// The weighted mean and spread of many columns under the same weights, which must outlive it.
class Spread {
 public:
  explicit Spread(const Vector& weights);

  /// Measured from one of the column's own values, so that a constant's is exact.
  [[nodiscard]] double mean(const Matrix& columns, Index j) const;
  /// sqrt(sum w (x - centre)^2 / sum w), at any magnitude.
  [[nodiscard]] double deviation(const Matrix& columns, Index j, double centre) const;

 private:
  const Vector* weights_;
  double total_;
  Vector shares_;
  Index anchor_;
};

}  // namespace linlab
