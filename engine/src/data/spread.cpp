#include "linlab/data/spread.h"

#include <cmath>

#include "linlab/core/linalg.h"
#include "linlab/kernels/elementwise.h"

namespace linlab {

Spread::Spread(const Vector& weights)
    : weights_(&weights),
      total_(weights.sum()),
      shares_(weights / total_),
      anchor_(std::ranges::max_element(weights) - weights.begin()) {}

double Spread::mean(const Matrix& columns, Index j) const {
  const double anchor = columns(anchor_, j);
  return anchor + centred_sums(&columns(0, j), anchor, *weights_).plain / total_;
}

double Spread::deviation(const Matrix& columns, Index j, double centre) const {
  const double variance = centred_sums(&columns(0, j), centre, shares_).squares;
  if (variance > 1e-200 && variance < 1e200) return std::sqrt(variance);
  return safe_norm(shares_.array().sqrt() * (columns.col(j).array() - centre));
}

}  // namespace linlab
