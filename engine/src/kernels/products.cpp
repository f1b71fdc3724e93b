#include "linlab/kernels/products.h"

#include "linlab/kernels/classes.h"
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

Matrix corner(const Matrix& a, Index rows, Index columns) { return a.topLeftCorner(rows, columns); }

std::vector<Matrix> grams_of(const Matrix& a, kernels::Source weights, const double* scale,
                             kernels::Pull pull = {}) {
  const Index p = a.cols();
  const Index side = kernels::round_up(p, 3);
  Matrix sums = Matrix::Zero(side, side * weights.columns);
  loops().add_grams(source(a), weights, scale, target(sums), pull);
  std::vector<Matrix> grams(weights.columns);
  for (Index square = 0; square < weights.columns; ++square) {
    Matrix& gram = grams[square];
    gram.resize(p, p);
    for (Index k = 0; k < p; ++k) {
      for (Index j = k; j < p; ++j) gram(j, k) = gram(k, j) = sums(j, square * side + k);
    }
  }
  return grams;
}

Matrix gram_of(const Matrix& a, const Vector& weights, const double* scale,
               kernels::Pull pull = {}) {
  kernels::Source factors = source(weights);
  if (std::ranges::all_of(weights, [](double w) { return w == 1; })) factors.cells = nullptr;
  return std::move(grams_of(a, factors, scale, pull)[0]);
}

}  // namespace

Matrix centred_product(const Matrix& a, const Vector& centre, const Matrix& b) {
  return multiply(a, centre.data(), b);
}

Matrix product(const Matrix& a, const Matrix& b) { return multiply(a, nullptr, b); }

Matrix cross_product(const Matrix& a, const Matrix& b) {
  Matrix sums = zeros_in_tiles(a.cols(), b.cols());
  loops().add_cross_product(source(a), source(b), target(sums));
  return corner(sums, a.cols(), b.cols());
}

Matrix weighted_gram(const Matrix& a, const Vector& weights, const Vector& scale) {
  return gram_of(a, weights, scale.data());
}

Matrix weighted_gram(const Matrix& a, const Vector& weights) {
  return gram_of(a, weights, nullptr);
}

Matrix gram_and_pull(const Matrix& a, const Vector& weights, const Vector& multiples,
                     Vector& pull) {
  pull.setZero(a.cols());
  return gram_of(a, weights, nullptr, {multiples.data(), pull.data()});
}

std::vector<Matrix> weighted_grams(const Matrix& a, const Matrix& weights) {
  return grams_of(a, source(weights), nullptr);
}

SoftmaxSums softmax_sums(const Matrix& a, const Matrix& coefficients, const Vector& labels,
                         const Vector& weights) {
  Matrix sums = zeros_in_tiles(a.cols(), coefficients.cols());
  const double value = loops().add_softmax_gradient(source(a), source(coefficients), labels.data(),
                                                    weights.data(), target(sums));
  return {.value = value, .gradient = corner(sums, a.cols(), coefficients.cols())};
}

}  // namespace linlab
