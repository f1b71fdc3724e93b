#include "linlab/regression/factor.h"

#include <Eigen/Householder>
#include <cmath>
#include <limits>
#include <numeric>

#include "linlab/core/linalg.h"
#include "linlab/sparse/absorbed.h"

namespace linlab {
namespace {

Vector column_scales(const Examples& examples, const Vector& penalty) {
  const Vector peaks = column_peaks(examples.design, examples.weights.cwiseSqrt());
  return peaks.cwiseMax(penalty.cwiseSqrt()).unaryExpr(&unit_scale);
}

void complete(Factor& factor) {
  factor.r_inverse = invert_upper(factor.r);
  if (factor.rank() == 0) return;
  // sigma_min comes from the inverse, where it is a largest value and so keeps its digits.
  const Vector lengths = factor.r.colwise().norm();
  const Vector ones = Vector::Ones(factor.rank());
  const double largest = largest_eigenvalue(weighted_gram(factor.r, ones, lengths.cwiseInverse()));
  const double inverse_of_smallest =
      largest_eigenvalue(weighted_gram(factor.r_inverse, lengths.cwiseAbs2()));
  factor.condition_number = std::sqrt(largest * inverse_of_smallest);
}

/// The penalized Gram matrix of the columns times `scale`, which it sets to powers of two.
Matrix scaled_gram(const Examples& examples, const Vector& penalty, Vector& scale,
                   const Vector& multiples, Vector& pull) {
  Matrix gram = multiples.size() > 0
                    ? gram_and_pull(examples.design, examples.weights, multiples, pull)
                    : weighted_gram(examples.design, examples.weights);
  gram.diagonal() += penalty;
  // Such scaling is exact, so it can wait unless a square has overflowed or underflowed.
  if ((gram.diagonal().array() > 1e-100 && gram.diagonal().array() < 1e100).all()) {
    scale = gram.diagonal().cwiseSqrt().unaryExpr(&unit_scale);
    for (Index j = 0; j < gram.cols(); ++j) gram.col(j).array() *= scale[j] * scale.array();
    return gram;
  }
  scale = column_scales(examples, penalty);
  gram = weighted_gram(examples.design, examples.weights, scale);
  gram.diagonal() += penalty.cwiseSqrt().cwiseProduct(scale).cwiseAbs2();
  return gram;
}

/// sqrt(W) [B y] above sqrt(penalty) [I 0], whose least-squares solution is the penalized fit.
Matrix stacked_system(const Examples& examples, const Vector& penalty, const Vector& scale) {
  const Index n = examples.rows();
  const Index p = examples.columns();
  const bool penalized = penalty.maxCoeff() > 0;
  const Vector roots = examples.weights.cwiseSqrt();
  Matrix system = Matrix::Zero(penalized ? n + p : n, p + 1);
  for (Index j = 0; j < p; ++j) {
    system.col(j).head(n) = examples.design.col(j).cwiseProduct(roots) * scale[j];
    if (penalized) system(n + j, j) = std::sqrt(penalty[j]) * scale[j];
  }
  system.col(p).head(n) = examples.target.cwiseProduct(roots);
  return system;
}

/// Zeroes column `column` below row `row`, and applies the same reflection to the later columns.
void reflect(Matrix& system, Index row, Index column) {
  const Index height = system.rows() - row;
  Vector normal = Vector::Ones(height);
  auto essential = normal.tail(height - 1);
  double tau = 0;
  double diagonal = 0;
  system.col(column).tail(height).makeHouseholder(essential, tau, diagonal);
  for (Index j = column + 1; j < system.cols(); ++j) {
    auto later = system.col(j).tail(height);
    later -= tau * normal.dot(later) * normal;
  }
  system(row, column) = diagonal;
}

}  // namespace

Vector Factor::solve(const Vector& pull) const {
  if (!absorbed) return solve_factored(r, pull);
  Vector whole = Vector::Zero(absorbed->map.rows());
  for (Index k = 0; k < rank(); ++k) whole[kept[k]] = pull[k] / scale[k];
  whole = absorbed->solve(whole);
  Vector solution(rank());
  for (Index k = 0; k < rank(); ++k) solution[k] = whole[kept[k]] / scale[k];
  return solution;
}

Matrix Factor::whitening(Index columns) const {
  Matrix map = Matrix::Zero(columns, rank());
  for (Index k = 0; k < rank(); ++k) map.row(kept[k]) = scale[k] * r_inverse.row(k);
  return map;
}

Vector Factor::expand(const Vector& scaled, Index columns) const {
  Vector coefficients = Vector::Zero(columns);
  coefficients(kept) = scaled.cwiseProduct(scale);
  return coefficients;
}

Factor householder_factor(const Examples& examples, const Vector& penalty,
                          const Vector& former_lengths) {
  const Index p = examples.columns();
  const Vector scale = column_scales(examples, penalty);
  Matrix system = stacked_system(examples, penalty, scale);
  Vector lengths = system.leftCols(p).colwise().norm();
  for (Index j = 0; j < former_lengths.size(); ++j) lengths[j] = former_lengths[j] * scale[j];
  const double rounding = 8 * std::numeric_limits<double>::epsilon() *
                          std::sqrt(static_cast<double>(std::max(system.rows(), p)));

  Factor factor;
  Matrix r = Matrix::Zero(p, p);
  for (Index j = 0; j < p; ++j) {
    // Column j is a combination of the kept ones, plus a remainder. It counts as dependent when
    // the rounding of that combination's terms could account for the remainder.
    const Index rank = factor.rank();
    const Vector combination = solve_upper(r.topLeftCorner(rank, rank), system.col(j).head(rank));
    const Vector terms = combination.cwiseProduct(lengths(factor.kept)).cwiseAbs();
    const double remainder = system.col(j).tail(system.rows() - rank).norm();
    if (remainder > rounding * (lengths[j] + terms.norm())) {
      reflect(system, rank, j);
      r.col(rank).head(rank + 1) = system.col(j).head(rank + 1);
      factor.kept.push_back(j);
      continue;
    }
    Indices& set = factor.dependent_sets.emplace_back();
    for (Index k = 0; k < rank; ++k) {
      if (terms[k] > 1e-9 * lengths[j]) set.push_back(factor.kept[k]);
    }
    set.push_back(j);
  }
  factor.scale = scale(factor.kept);
  factor.r = r.topLeftCorner(factor.rank(), factor.rank());
  factor.rotated_target = system.col(p).head(factor.rank());
  complete(factor);
  return factor;
}

Factor factor_design(const Examples& examples, const Vector& penalty, const Vector& multiples) {
  if (!examples.sparse.empty()) return absorb_levels(examples, penalty);
  // Cholesky loses the square of the condition number; up to here it leaves about 11 digits.
  constexpr double well_conditioned = 300;
  Factor factor;
  if (std::optional<Matrix> r =
          cholesky(scaled_gram(examples, penalty, factor.scale, multiples, factor.pull))) {
    factor.r = std::move(*r);
    factor.kept.resize(examples.columns());
    std::iota(factor.kept.begin(), factor.kept.end(), 0);
    complete(factor);
    if (factor.condition_number < well_conditioned) return factor;
  }
  return householder_factor(examples, penalty);
}

}  // namespace linlab
