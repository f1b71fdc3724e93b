#include "linlab/classify/softmax_regression.h"

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/optim/checked_newton.h"
#include "linlab/optim/warm_start.h"
#include "linlab/regression/basis.h"

namespace linlab {
namespace {

/// Each class's own penalty, plus a small multiple of |sum_k theta_k|^2 / K. A common shift changes
/// no probability, so the second term only picks the optimum that sums to 0, and makes the Hessian
/// invertible.
Matrix centring_penalty(const Basis& basis, Index classes) {
  const Index p = basis.examples.columns();
  Matrix penalty = Matrix::Zero(classes * p, classes * p);
  for (Index k = 0; k < classes; ++k) {
    if (basis.penalty.size() > 0) penalty.block(k * p, k * p, p, p) = basis.penalty;
    for (Index l = 0; l < classes; ++l) {
      penalty.block(k * p, l * p, p, p).diagonal().array() += 1e-3 / double(classes);
    }
  }
  return penalty;
}

}  // namespace

SoftmaxFit fit_softmax(const Examples& examples, double lambda, const Stopping& stopping) {
  const Index classes = examples.class_count();
  require_within_limit(classes * examples.columns() <= 2000, "target",
                       "classes times columns may be at most 2,000");
  require_within_limit(double(classes) * double(examples.rows()) <= 2e7, "target",
                       "classes times rows may be at most 20 million");
  const Basis basis = Basis::of(examples, lambda);
  const double scale = 1 / examples.weights.sum();
  const Combination combination{scale, scale * centring_penalty(basis, classes)};
  const SoftmaxObjective objective(basis.examples, classes, combination);
  SoftmaxFit fit;
  Vector start = Vector::Zero(objective.size());
  if (const auto sample = hessian_sample(basis.examples, objective.size())) {
    start = warm_start(objective, SoftmaxObjective(*sample, classes, combination), start, stopping,
                       fit.report);
  }
  Newton newton(objective, start,
                {.gradient_tolerance = -1,
                 .relative_tolerance = stopping.tolerance.value_or(1e-9),
                 .noise_floor = 1e-28});
  describe_columns(examples, basis.factor, fit.report);
  // Under a penalty only the intercepts are free, and every class has an example that holds them.
  solve_checked(
      newton, stopping.max_iterations.value_or(200),
      [&](const Vector& at) { return is_balanced(objective, at); },
      [&](const Vector& at) {
        return lambda > 0 ? Separation::none : find_separation(basis.examples, classes, at);
      },
      fit.report);

  Matrix coordinates = newton.current().coefficients.reshaped(basis.examples.columns(), classes);
  const Vector shift = coordinates.rowwise().mean();
  coordinates.colwise() -= shift;
  const Matrix by_column = product(basis.to_coefficients, coordinates);
  const Matrix penalty_pull = examples.slope_penalty(lambda).asDiagonal() * by_column;
  const Iterate likelihood = SoftmaxObjective(examples, classes).evaluate(by_column.reshaped());
  fit.coefficients = by_column.transpose();
  fit.deviance = 2 * likelihood.value;
  fit.objective = likelihood.value + penalty_pull.cwiseProduct(by_column).sum() / 2;
  fit.report.gradient_norm = safe_norm(likelihood.gradient + penalty_pull.reshaped());
  return fit;
}

}  // namespace linlab
