#pragma once

#include "linlab/core/types.h"

namespace linlab {

/// The Cholesky factor of a Hessian's rows and columns at the nonzero coefficients. One that joins
/// or leaves costs the square of their number, where starting again would cost the cube.
class SupportFactor {
 public:
  /// How many coordinates `follow` would add.
  [[nodiscard]] Index missing(const Vector& coefficients) const;

  /// The Hessian may have grown since the last call, but its old entries must be as they were.
  void follow(const Matrix& hessian, const Vector& coefficients);

  [[nodiscard]] const Indices& members() const { return members_; }

  /// In the order of the members. Along a direction with no curvature the answer is merely large.
  [[nodiscard]] Vector solve(Vector b) const;

 private:
  /// Replaces the head of b, an entry for each member, by R'^-1 of it.
  void solve_lower(Vector& b) const;
  void add(const Matrix& hessian, Index coordinate);
  void remove(Index position);

  Indices members_;
  /// Of R, each down to the diagonal.
  std::vector<Vector> columns_;
};

}  // namespace linlab
