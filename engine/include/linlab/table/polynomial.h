#pragma once

#include "linlab/core/fields.h"

namespace linlab {

/// The polynomials that are orthonormal on some points, as R's poly(): q_0 = 1 / b_0, and
/// b_(k+1) q_(k+1) = (x - a_k) q_k - b_k q_(k-1).
struct Polynomials {
  std::string variable;
  /// a_0, ..., a_(degree-1), and b_0, ..., b_degree.
  Vector centres;
  Vector norms;

  /// There must be more distinct points than `degree`.
  static Polynomials on(const Vector& points, Index degree);
  /// q_1, ..., q_degree, as columns.
  [[nodiscard]] Matrix at(const Vector& points) const;
  void describe(Fields& fields);
};

}  // namespace linlab
