#pragma once

#include <cstdint>

#include "linlab/data/examples.h"

namespace linlab {

/// A Gaussian belief about the coefficients of a linear model.
struct Belief {
  Vector mean;
  Matrix covariance;

  /// After seeing targets whose noise has the variance noise^2 / weight.
  [[nodiscard]] Belief updated(const Examples& examples, double noise) const;
  /// The variance of x . theta for each row x of the design.
  [[nodiscard]] Vector score_variances(const Matrix& design) const;
  /// One row of coefficients for each draw. A draw moves smoothly with the belief.
  [[nodiscard]] Matrix draw(Index draws, std::uint64_t seed) const;
};

}  // namespace linlab
