#pragma once

#include "linlab/loss/linear_objective.h"
#include "linlab/optim/minimizer.h"

namespace linlab {

struct NewtonOptions {
  /// The expected curvature makes it Fisher scoring.
  Curvature curvature = Curvature::observed;
  bool line_search = true;
  double gradient_tolerance = 0;
  /// If positive, it has also converged when g' H^-1 g, twice the decrease that remains, is below
  /// this squared times the value. That test does not depend on the units of any column.
  double relative_tolerance = 0;
  /// The size of g' H^-1 g that rounding alone can cause, for a value that reaches 0.
  double noise_floor = 0;
};

/// Repeats theta <- theta - H^-1 gradient. Where H is not positive definite it takes the expected
/// curvature, so every direction leads downhill.
class Newton final : public Minimizer {
 public:
  Newton(const Objective& objective, const Vector& start, NewtonOptions options = {})
      : Minimizer(objective, start, options.gradient_tolerance), options_(options) {}

  void step() override;

  /// The Hessian behind the last step; empty before the first.
  [[nodiscard]] const Matrix& hessian() const { return hessian_; }

 private:
  Vector direction();
  [[nodiscard]] bool is_negligible(double decrement) const;

  NewtonOptions options_;
  Matrix hessian_;
};

/// Repeats theta <- (X'WX)^-1 X'Wz: Fisher scoring, computed as a weighted least-squares fit.
class ReweightedLeastSquares final : public Minimizer {
 public:
  ReweightedLeastSquares(const LinearObjective& objective, const Vector& start, double tolerance)
      : Minimizer(objective, start, tolerance), linear_(&objective) {}

  void step() override;

 private:
  const LinearObjective* linear_;
};

}  // namespace linlab
