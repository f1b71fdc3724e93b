#include "linlab/optim/spectrum.h"

#include <cmath>
#include <limits>

#include "linlab/core/error.h"

namespace linlab {

// snippet: spectrum
Spectrum spectrum(const Matrix& hessian) {
  require_option(hessian.size() > 0 && hessian.rows() == hessian.cols() &&
                     hessian.isApprox(hessian.transpose()),
                 "matrix", "it must be square and symmetric");
  Eigensystem eigen = eigensystem(hessian);
  const double largest = std::fmax(eigen.values.maxCoeff(), 0);
  const double smallest = std::fmax(eigen.values.minCoeff(), 0);
  const double kappa = smallest > 0 ? largest / smallest : std::numeric_limits<double>::infinity();
  return {.eigen = std::move(eigen),
          .condition_number = kappa,
          .step_limit = 2 / largest,
          .best_step = 2 / (largest + smallest),
          .best_rate = 1 - 2 / (kappa + 1)};
}
// end snippet

QuadraticDescent::QuadraticDescent(const Objective& objective, const Vector& start,
                                   double step_size) {
  require_option(start.size() == objective.size(), "start", "give one value for each coefficient");
  eigen_ = eigensystem(objective.hessian(start, Curvature::observed));
  factors_ = 1 - step_size * eigen_.values.array();
  const Vector pulls = eigen_.vectors.transpose() * objective.evaluate(start).gradient;
  const double flat = 1e-14 * eigen_.values.maxCoeff();
  first_errors_ = (eigen_.values.array() > flat).select(pulls.cwiseQuotient(eigen_.values), 0.0);
  optimum_ = start - eigen_.vectors * first_errors_;
}

// snippet: quadratic-descent
Vector QuadraticDescent::errors(double steps) const {
  return first_errors_.binaryExpr(factors_, [steps](double error, double factor) {
    return error == 0 ? 0 : error * std::pow(factor, steps);
  });
}

double QuadraticDescent::gap(double steps) const {
  return eigen_.values.dot(errors(steps).cwiseAbs2()) / 2;
}
// end snippet

Vector QuadraticDescent::coefficients(double steps) const {
  return optimum_ + eigen_.vectors * errors(steps);
}

// The gap is a sum of exponentials, hence convex in the step count: doubling and then bisection
// find the crossing.
Statistic QuadraticDescent::steps_until(double ratio) const {
  const double goal = ratio * gap(0);
  const auto reached = [&](double t) { return ratio < 1 ? gap(t) <= goal : gap(t) >= goal; };
  if (reached(0)) return 0;
  double high = 1;
  while (!reached(high)) {
    high *= 2;
    if (high > 0x1p52) return std::nullopt;
  }
  double low = std::floor(high / 2);
  while (high - low > 1) {
    const double middle = std::floor((low + high) / 2);
    (reached(middle) ? high : low) = middle;
  }
  return high;
}

}  // namespace linlab
