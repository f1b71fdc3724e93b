#pragma once

#include "linlab/core/linalg.h"
#include "linlab/loss/objective.h"

namespace linlab {

/// What a Hessian's eigenvalues say about gradient descent with a fixed step.
struct Spectrum {
  Eigensystem eigen;
  /// lambda_max / lambda_min; infinite if the matrix is singular.
  double condition_number;
  /// 2 / lambda_max: larger steps diverge.
  double step_limit;
  /// 2 / (lambda_max + lambda_min), and the factor (kappa - 1) / (kappa + 1) that it achieves.
  double best_step;
  double best_rate;
};
Spectrum spectrum(const Matrix& hessian);

/// Gradient descent on a quadratic objective in closed form, for any number of steps.
class QuadraticDescent {
 public:
  QuadraticDescent(const Objective& objective, const Vector& start, double step_size);

  /// 1 - alpha lambda_k: what a step multiplies the error along eigenvector k by.
  [[nodiscard]] const Vector& factors() const { return factors_; }
  /// The minimizer nearest to the start.
  [[nodiscard]] const Vector& optimum() const { return optimum_; }
  /// The error along each eigenvector.
  [[nodiscard]] Vector errors(double steps) const;
  [[nodiscard]] Vector coefficients(double steps) const;
  /// J - J*.
  [[nodiscard]] double gap(double steps) const;
  /// The first step at which the gap has fallen (ratio < 1) or grown (ratio > 1) to `ratio` times
  /// its first value, if that comes within 2^52 steps.
  [[nodiscard]] Statistic steps_until(double ratio) const;

 private:
  Eigensystem eigen_;
  Vector factors_;
  Vector first_errors_;
  Vector optimum_;
};

}  // namespace linlab
