#include "linlab/sparse/bordered.h"

#include <cmath>

#include "linlab/core/linalg.h"

namespace linlab {

SparseColumns nonzeros_of(const Matrix& bordered) {
  const Index border = bordered.cols() - 1;
  SparseColumns whole;
  whole.columns = bordered.rows();
  for (Index k = 0; k <= border; ++k) {
    for (Index j = 0; j < bordered.rows(); ++j) {
      const double value = bordered(j, k);
      if (value == 0) continue;
      whole.add(j, k < border ? k : j, value);
      if (k < border && j >= border) whole.add(k, j, value);
    }
  }
  return whole;
}

Vector symmetric_times(const Matrix& a, const Vector& v) {
  Vector sums = Vector::Zero(a.rows());
  const Index border = is_bordered(a) ? a.cols() - 1 : a.cols();
  add_times(a.leftCols(border), v, sums);
  if (!is_bordered(a)) return sums;
  std::fill_n(sums.data(), border, 0);
  add_transposed_times(a.leftCols(border), v, sums);
  for (Index j = border; j < a.rows(); ++j) sums[j] += a(j, border) * v[j];
  return sums;
}

// A level meets few levels of any other factor, so only the nonzeros of B are visited.
void BorderedFactor::eliminate(const Matrix& a) {
  const std::vector<Nonzero>& ratios = ratios_.cells;
  for (Index j = border(); j < a.rows(); ++j) {
    const double pivot = a(j, border());
    is_definite_ = is_definite_ && pivot >= 0;
    if (!(pivot > 1e-300)) continue;
    reciprocals_[j] = 1 / pivot;
    const Index first = count(ratios);
    for (Index k = 0; k < border(); ++k) {
      const double value = a(j, k);
      if (value == 0) continue;
      ratios_.add(j, k, value / pivot);
      double* column = &r_(0, k);
      for (Index at = first; at < count(ratios); ++at) {
        column[ratios[at].column] -= ratios[at].value * value;
      }
    }
  }
}

BorderedFactor::BorderedFactor(const Matrix& a, double least_pivot)
    : r_(Matrix::Zero(a.cols() - 1, a.cols() - 1)), reciprocals_(Vector::Zero(a.rows())) {
  eliminate(a);
  for (Index k = 0; k < border(); ++k) {
    for (Index j = 0; j <= k; ++j) {
      const double rest = a(j, k) + r_(j, k) - r_.col(j).head(j).dot(r_.col(k).head(j));
      if (j < k) {
        r_(j, k) = rest / r_(j, j);
      } else {
        r_(k, k) = rest > least_pivot * std::abs(a(k, k)) ? std::sqrt(rest) : HUGE_VAL;
      }
    }
    if (skips(k) && a(k, k) != 0) is_definite_ = false;
  }
}

bool BorderedFactor::skips(Index k) const {
  return k < border() ? r_(k, k) == HUGE_VAL : reciprocals_[k] == 0;
}

void BorderedFactor::add_extended(const Vector& x, Vector& sums) const {
  std::copy_n(x.data(), border(), sums.data());
  for (const auto& [j, k, ratio] : ratios_.cells) sums[j] -= ratio * x[k];
}

Vector BorderedFactor::solve(const Vector& b) const {
  Vector reduced = b.head(border());
  for (const auto& [j, k, ratio] : ratios_.cells) reduced[k] -= ratio * b[j];
  Vector solution = b.cwiseProduct(reciprocals_);
  add_extended(solve_factored(r_, reduced), solution);
  return solution;
}

Vector BorderedFactor::root_column(Index k) const {
  Vector unit = Vector::Zero(border());
  unit[k] = 1;
  Vector column = Vector::Zero(reciprocals_.size());
  add_extended(solve_upper(r_, unit), column);
  return column;
}

}  // namespace linlab
