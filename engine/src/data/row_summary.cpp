#include "linlab/data/row_summary.h"

#include <algorithm>
#include <cmath>

#include "linlab/core/linalg.h"
#include "linlab/data/spread.h"

namespace linlab {
namespace {

/// Neither the target nor a feature is nearly a combination of the others, far from 0 for its
/// spread, or of extreme size.
bool is_well_spread(const RowSummary& rows) {
  if (!(rows.weight > 1e-50 && rows.weight < 1e50)) return false;
  Matrix lowered = rows.scatter;
  for (Index j = 0; j < lowered.cols(); ++j) {
    double& squares = lowered(j, j);
    if (!(squares > 1e-100 && squares < 1e100)) return false;
    squares -= 1e-5 * squares + 1e-10 * rows.weight * rows.means[j] * rows.means[j];
  }
  return cholesky(lowered).has_value();
}

}  // namespace

RowSummary RowSummary::of(const Eigen::Ref<const Matrix>& design, const Vector& target,
                          const Vector& weights) {
  const double total = weights.sum();
  if (total == 0) return {};
  const Spread spread(weights);
  Matrix centred(design.rows(), design.cols());
  Vector means(design.cols());
  for (Index j = 0; j < design.cols(); ++j) {
    std::copy_n(j == 0 ? target.data() : design.col(j).data(), design.rows(), &centred(0, j));
    means[j] = spread.mean(centred, j);
    centred.col(j).array() -= means[j];
  }
  return {total, means, weighted_gram(centred, weights)};
}

// The scatter within the two groups, and that between their means (Chan, Golub and LeVeque 1979).
void RowSummary::add(const RowSummary& other) {
  if (other.weight == 0) return;
  if (weight == 0) {
    *this = other;
    return;
  }
  const Vector gap = other.means - means;
  const double share = other.weight / (weight + other.weight);
  for (Index k = 0; k < gap.size(); ++k) {
    for (Index j = 0; j < gap.size(); ++j) {
      scatter(j, k) += other.scatter(j, k) + weight * share * (gap[j] * gap[k]);
    }
  }
  add_multiple(gap, share, means);
  weight += other.weight;
}

double RowSummary::squared_error(const Vector& coefficients) const {
  if (weight == 0) return 0;
  Vector multiples = coefficients;
  multiples[0] = -1;
  Vector products = Vector::Zero(means.size());
  add_times(scatter, multiples, products);
  const double bias = coefficients[0] + means.dot(multiples);
  return std::max(multiples.dot(products), 0.0) + weight * bias * bias;
}

// With scatter = R'R, the rows stand on either side of the mean, along each row of R.
std::optional<Examples> RowSummary::stand_ins() const {
  const std::optional<Matrix> r = is_well_spread(*this) ? cholesky(scatter) : std::nullopt;
  if (!r) return std::nullopt;
  const Index size = means.size();
  const double reach = std::sqrt(double(size) / weight);
  Matrix cells(2 * size, size);
  for (Index j = 0; j < size; ++j) {
    for (Index k = 0; k < size; ++k) {
      cells(2 * k, j) = means[j] + reach * (*r)(k, j);
      cells(2 * k + 1, j) = means[j] - reach * (*r)(k, j);
    }
  }
  const Vector target = cells.col(0);
  cells.col(0).setOnes();
  const Vector weights = Vector::Constant(2 * size, weight / double(2 * size));
  return Examples::from_design(std::move(cells), target, true, weights, {});
}

}  // namespace linlab
