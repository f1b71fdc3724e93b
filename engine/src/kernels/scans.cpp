#include "linlab/kernels/scans.h"

#include <cmath>

#include "loops.h"

namespace linlab {

Index highest(const Vector& values, double sign, const Vector& handicaps) {
  return kernels::loops().highest(values.data(), sign, handicaps.data(), values.size());
}

Index best_partner(Index i, const Vector& wanted, const Vector& handicaps, const Vector& diagonal,
                   const Vector& row_i) {
  return kernels::loops().best_partner(
      {wanted[i], diagonal[i], wanted.data(), handicaps.data(), diagonal.data(), row_i.data()},
      wanted.size());
}

Rotation turn_apart(Matrix& columns, Index j, Index k) {
  double* first = &columns(0, j);
  double* second = &columns(0, k);
  const auto [product, magnitude, gap] = kernels::loops().overlap(first, second, columns.rows());
  if (std::abs(product) <= 1e-13 * magnitude) return {};
  const double of_twice = std::clamp(2 * product / gap, -1e17, 1e17);
  const double tangent = of_twice / (1 + std::sqrt(1 + of_twice * of_twice));
  const double cosine = 1 / std::sqrt(1 + tangent * tangent);
  kernels::loops().rotate(first, second, columns.rows(), cosine, cosine * tangent);
  return {cosine, cosine * tangent};
}

}  // namespace linlab
