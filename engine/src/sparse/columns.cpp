#include "linlab/sparse/columns.h"

#include <cmath>

#include "linlab/data/features.h"
#include "linlab/kernels/products.h"

namespace linlab {

SparseColumns::SparseColumns() = default;
SparseColumns::SparseColumns(const SparseColumns& other) = default;
SparseColumns& SparseColumns::operator=(const SparseColumns& other) = default;
SparseColumns::~SparseColumns() = default;

void SparseColumns::add(Index row, Index column, double value) {
  cells.push_back({row, column, value});
}

SparseColumns SparseColumns::subset(const Indices& chosen, Index rows) const {
  SparseColumns part = *this;
  if (empty()) return part;
  Indices places(rows, -1);
  for (Index k = 0; k < count(chosen); ++k) places[chosen[k]] = k;
  part.cells.clear();
  for (const auto& [i, j, value] : cells) {
    if (places[i] >= 0) part.add(places[i], j, value);
  }
  return part;
}

Vector times(const Matrix& dense, const SparseColumns& sparse, const Vector& coefficients) {
  Vector own(dense.cols());
  for (Index j = 0; j < own.size(); ++j) own[j] = coefficients[sparse.position(j)];
  const double shift = sparse.centres.size() > 0 ? -sparse.centres.dot(coefficients) : 0;
  Vector sums = Vector::Constant(dense.rows(), shift);
  add_times(dense, own, sums);
  for (const auto& [i, j, value] : sparse.cells) sums[i] += value * coefficients[j];
  return sums;
}

Vector transposed_times(const Matrix& dense, const SparseColumns& sparse, const Vector& multiples) {
  Vector own = Vector::Zero(dense.cols());
  add_transposed_times(dense, multiples, own);
  if (sparse.empty()) return own;
  Vector sums = Vector::Zero(sparse.columns);
  for (Index j = 0; j < own.size(); ++j) sums[sparse.dense_at[j]] = own[j];
  for (const auto& [i, j, value] : sparse.cells) sums[j] += value * multiples[i];
  if (sparse.centres.size() > 0) add_multiple(sparse.centres, -multiples.sum(), sums);
  return sums;
}

Matrix weighted_gram(const Matrix& dense, const SparseColumns& sparse, const Vector& weights) {
  if (sparse.empty()) return weighted_gram(dense, weights);
  const Index border = sparse.first_level;
  Matrix gram = Matrix::Zero(sparse.columns, border + 1);
  const Matrix corner = dense.cols() > 0 ? weighted_gram(dense, weights) : Matrix();
  for (Index k = 0; k < dense.cols(); ++k) {
    const double* x = &dense(0, k);
    double* sums = &gram(0, k);
    std::copy_n(&corner(0, k), corner.rows(), sums);
    for (const auto& [i, j, value] : sparse.cells) sums[j] += weights[i] * value * x[i];
    for (Index j = dense.cols(); j < border; ++j) gram(k, j) = sums[j];
  }
  const std::vector<Nonzero>& cells = sparse.cells;
  for (Index a = 0, first = 0; a < count(cells); ++a) {
    const auto [i, j, value] = cells[a];
    if (cells[first].row != i) first = a;
    if (weights[i] == 0) continue;
    for (Index b = first; b < count(cells) && cells[b].row == i; ++b) {
      const Index k = cells[b].column;
      if (k < border || k == j) gram(j, std::min(k, border)) += weights[i] * value * cells[b].value;
    }
  }
  return gram;
}

Vector weighted_peaks(const Matrix& dense, const SparseColumns& sparse, const Vector& weights) {
  Vector own = column_peaks(dense, weights.cwiseSign());
  if (sparse.empty()) return own;
  const bool is_centred = sparse.centres.size() > 0;
  Vector peaks = Vector::Zero(sparse.columns);
  for (Index j = 0; j < own.size(); ++j) peaks[sparse.dense_at[j]] = own[j];
  for (const auto& [i, j, value] : sparse.cells) {
    const double centre = is_centred ? sparse.centres[j] : 0;
    if (weights[i] > 0) peaks[j] = std::max(value - centre, centre);
  }
  return peaks;
}

Matrix fold_rows(const Matrix& dense, const SparseColumns& sparse, const Vector& multiples,
                 Index buckets) {
  Matrix own = fold_rows(dense, multiples, buckets);
  if (sparse.empty()) return own;
  Matrix sums = Matrix::Zero(own.rows(), sparse.columns);
  const Matrix totals = fold_rows(Vector::Ones(dense.rows()), multiples, buckets);
  for (Index j = 0; j < sparse.centres.size(); ++j) {
    for (Index i = 0; i < own.rows(); ++i) sums(i, j) = -sparse.centres[j] * totals(i, 0);
  }
  for (Index j = 0; j < own.cols(); ++j) {
    std::copy_n(&own(0, j), own.rows(), &sums(0, sparse.dense_at[j]));
  }
  for (const auto& [i, j, value] : sparse.cells) sums(i % buckets, j) += multiples[i] * value;
  return sums;
}

Matrix expanded(const Matrix& dense, const SparseColumns& sparse) {
  if (sparse.empty()) return dense;
  require_design_size(dense.rows(), double(sparse.columns - 1));
  return fold_rows(dense, sparse, Vector::Ones(dense.rows()), dense.rows());
}

}  // namespace linlab
