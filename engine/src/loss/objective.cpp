#include "linlab/loss/objective.h"

#include "linlab/core/error.h"
#include "linlab/sparse/bordered.h"

namespace linlab {

void Combination::add_penalty(Iterate& iterate) const {
  if (penalty.size() == 0) return;
  const Vector pull = penalty_gradient(iterate.coefficients);
  iterate.value += pull.dot(iterate.coefficients) / 2;
  iterate.gradient += pull;
}

Vector Combination::penalty_gradient(const Vector& coefficients) const {
  if (penalty.size() == 0) return Vector::Zero(coefficients.size());
  return symmetric_times(penalty, coefficients);
}

Matrix Combination::with_penalty(const Matrix& summed_hessian) const {
  if (penalty.size() == 0) return scale * summed_hessian;
  return scale * summed_hessian + penalty;
}

Matrix slice(const Objective& objective, const Vector& origin, const Vector& across,
             const Vector& up, const Vector& xs, const Vector& ys) {
  const Index size = objective.size();
  require_option(origin.size() == size && across.size() == size && up.size() == size, "origin",
                 "it and both directions need one entry for each coefficient");
  Matrix values(ys.size(), xs.size());
  for (Index row = 0; row < ys.size(); ++row) {
    for (Index column = 0; column < xs.size(); ++column) {
      values(row, column) = objective.evaluate(origin + xs[column] * across + ys[row] * up).value;
    }
  }
  return values;
}

}  // namespace linlab
