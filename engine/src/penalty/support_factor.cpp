#include "linlab/penalty/support_factor.h"

#include <cmath>
#include <utility>

namespace linlab {

Index SupportFactor::missing(const Vector& coefficients) const {
  Index absent = 0;
  for (const double coefficient : coefficients) absent += Index{coefficient != 0};
  for (const Index j : members_) absent -= Index{coefficients[j] != 0};
  return absent;
}

void SupportFactor::follow(const Matrix& hessian, const Vector& coefficients) {
  Vector wanted = coefficients;
  for (Index k = count(members_) - 1; k >= 0; --k) {
    if (std::exchange(wanted[members_[k]], 0) == 0) remove(k);
  }
  for (Index j = 0; j < wanted.size(); ++j) {
    if (wanted[j] != 0) add(hessian, j);
  }
}

void SupportFactor::solve_lower(Vector& b) const {
  for (Index k = 0; k < count(members_); ++k) {
    b[k] = (b[k] - columns_[k].head(k).dot(b.head(k))) / columns_[k][k];
  }
}

Vector SupportFactor::solve(Vector b) const {
  solve_lower(b);
  for (Index k = count(members_) - 1; k >= 0; --k) {
    b[k] /= columns_[k][k];
    b.head(k) -= b[k] * columns_[k].head(k);
  }
  return b;
}

// A ridge the size of the rounding keeps the matrix definite where its columns are dependent.
void SupportFactor::add(const Matrix& hessian, Index coordinate) {
  const Index size = count(members_);
  Vector column = Vector::Zero(size + 1);
  for (Index k = 0; k < size; ++k) column[k] = hessian(members_[k], coordinate);
  solve_lower(column);
  const double diagonal = std::max(hessian(coordinate, coordinate), 1e-300);
  const double rest = diagonal * (1 + 1e-15 * double(size)) - column.dot(column);
  column[size] = std::sqrt(std::max(rest, 1e-13 * diagonal));
  members_.push_back(coordinate);
  columns_.push_back(std::move(column));
}

// Each later column moves left, and a rotation of two rows clears its entry below the diagonal.
void SupportFactor::remove(Index position) {
  for (Index k = position; k + 1 < count(members_); ++k) {
    members_[k] = members_[k + 1];
    columns_[k].swap(columns_[k + 1]);
  }
  members_.pop_back();
  columns_.pop_back();
  for (Index k = position; k < count(members_); ++k) {
    const double on = columns_[k][k];
    const double below = columns_[k][k + 1];
    const double length = std::sqrt(on * on + below * below);
    const double cosine = on / length;
    const double sine = below / length;
    for (Index later = k; later < count(members_); ++later) {
      Vector& column = columns_[later];
      const double upper = column[k];
      column[k] = cosine * upper + sine * column[k + 1];
      column[k + 1] = cosine * column[k + 1] - sine * upper;
    }
  }
}

}  // namespace linlab
