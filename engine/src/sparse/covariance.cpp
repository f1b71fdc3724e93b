#include "linlab/sparse/covariance.h"

#include <cmath>

#include "linlab/core/linalg.h"
#include "linlab/data/examples.h"
#include "linlab/sparse/vectors.h"

namespace linlab {

// With bread^-1 = U U' + E for a diagonal E, and a filling H, the sandwich has the same quadratic
// form as U (bread^-1 H U + E H U)' + E H E.
Covariance Covariance::of(const BorderedFactor& bread, const Matrix& filling,
                          const Product& by_rows) {
  const Vector& reciprocals = bread.reciprocals();
  const Index size = reciprocals.size();
  // A factor alone has no border, but an empty root would mean that there are no errors.
  Covariance covariance{.root = Matrix::Zero(size, std::max<Index>(bread.border(), 1)),
                        .own = reciprocals};
  for (Index k = 0; k < bread.border(); ++k) set_column(covariance.root, k, bread.root_column(k));
  if (filling.size() == 0) return covariance;

  const SparseColumns whole = nonzeros_of(filling);
  double largest = 0;
  for (const Nonzero& cell : whole.cells) largest = std::max(largest, cell.value);
  covariance.partner = covariance.root;
  for (Index k = 0; k < bread.border(); ++k) {
    const Vector u = column_of(covariance.root, k);
    const bool is_magnified = by_rows && u.dot(u) * largest > 1e5;
    const Vector pull = is_magnified ? by_rows(u) : times(Matrix(size, 0), whole, u);
    const Vector solved = bread.solve(pull);
    for (Index j = 0; j < size; ++j)
      covariance.partner(j, k) = solved[j] + reciprocals[j] * pull[j];
  }
  for (Index j = 0; j < size; ++j) covariance.own[j] *= reciprocals[j] * filling(j, bread.border());
  return covariance;
}

Vector Covariance::deviations() const {
  const Matrix& other = partner.size() > 0 ? partner : root;
  Vector found = own;
  if (own.size() == 0) found.setZero(root.rows());
  for (Index j = 0; j < found.size(); ++j) {
    double peak = std::sqrt(found[j]);
    for (Index k = 0; k < root.cols(); ++k) peak = std::max(peak, std::abs(root(j, k)));
    const double scale = unit_scale(peak);
    double sum = found[j] * scale * scale;
    for (Index k = 0; k < root.cols(); ++k) sum += (scale * root(j, k)) * (scale * other(j, k));
    found[j] = std::sqrt(std::max(sum, 0.0)) / scale;
  }
  return found;
}

Vector Covariance::variances(const Matrix& dense, const SparseColumns& sparse) const {
  const Index first = root.rows() - sparse.width(dense);
  if (sparse.empty())
    return squared_lengths(product(first > 0 ? with_intercept(dense) : dense, root));
  const auto scores = [&](const Matrix& side, Index k) {
    Vector sums = times(dense, sparse, column_of(side, k, first));
    for (Index i = 0; first > 0 && i < sums.size(); ++i) sums[i] += side(0, k);
    return sums;
  };
  Vector sums = Vector::Zero(dense.rows());
  for (Index k = 0; k < root.cols(); ++k) {
    const Vector left = scores(root, k);
    const Vector right = partner.size() > 0 ? scores(partner, k) : left;
    for (Index i = 0; i < sums.size(); ++i) sums[i] += left[i] * right[i];
  }
  if (own.size() == 0) return sums;
  for (const auto& [i, j, value] : sparse.cells) sums[i] += value * value * own[first + j];
  for (double& sum : sums) sum = std::max(sum, 0.0);
  return sums;
}

}  // namespace linlab
