#pragma once

#include <cstdint>

#include "linlab/data/examples.h"

namespace linlab {

/// Least-squares fits to fresh noise on a fixed design: one row for each draw.
struct Redraws {
  Matrix estimates;
  Matrix standard_errors;
  Matrix lower;
  Matrix upper;
  /// For each coefficient, the share of its intervals that hold the truth.
  Vector coverage;
  /// noise^2 (A'A)^-1: the covariance that the estimates tend to.
  Matrix covariance;
};

/// Draw k has the targets A truth + N(0, noise^2), from stream k of the seed.
Redraws redraw_noise(const Examples& examples, const Vector& truth, double noise, Index draws,
                     std::uint64_t seed, double level = 0.95);

}  // namespace linlab
