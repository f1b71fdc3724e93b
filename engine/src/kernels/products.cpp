#include "linlab/kernels/products.h"

#include "loops/lanes.h"
#include "views.h"

namespace linlab {

using kernels::loops;
using kernels::source;
using kernels::target;

namespace {

Matrix multiply(const Matrix& a, const double* centre, const Matrix& b) {
  Matrix made(a.rows(), b.cols());
  loops().multiply(source(a), centre, source(b), target(made));
  return made;
}

Matrix zeros_in_tiles(Index rows, Index columns) {
  return Matrix::Zero(kernels::round_up(rows, 3), kernels::round_up(columns, 3));
}

Matrix gram_of(const Matrix& a, const Vector& weights, const double* scale) {
  const Index p = a.cols();
  const bool is_weighted = std::ranges::any_of(weights, [](double w) { return w != 1; });
  Matrix sums = zeros_in_tiles(p, p);
  loops().add_gram(source(a), is_weighted ? weights.data() : nullptr, scale, target(sums));
  Matrix gram(p, p);
  for (Index k = 0; k < p; ++k) {
    for (Index j = k; j < p; ++j) gram(j, k) = gram(k, j) = sums(j, k);
  }
  return gram;
}

}  // namespace

Matrix centred_product(const Matrix& a, const Vector& centre, const Matrix& b) {
  return multiply(a, centre.data(), b);
}

Matrix product(const Matrix& a, const Matrix& b) { return multiply(a, nullptr, b); }

Matrix cross_product(const Matrix& a, const Matrix& b) {
  Matrix sums = zeros_in_tiles(a.cols(), b.cols());
  loops().add_cross_product(source(a), source(b), target(sums));
  return sums.topLeftCorner(a.cols(), b.cols());
}

Matrix weighted_gram(const Matrix& a, const Vector& weights, const Vector& scale) {
  return gram_of(a, weights, scale.data());
}

Matrix weighted_gram(const Matrix& a, const Vector& weights) {
  return gram_of(a, weights, nullptr);
}

}  // namespace linlab
