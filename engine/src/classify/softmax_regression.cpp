#include "linlab/classify/softmax_regression.h"

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/diagnose/columns.h"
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

/// Under a penalty only the intercepts are free, and every class has an example that holds them, so
/// there can be no separation.
Vector find_optimum(const Examples& examples, Index classes, const Combination& combination,
                    bool is_penalized, const Stopping& stopping, Report& report) {
  const SoftmaxObjective objective(examples, classes, combination);
  const double tolerance = stopping.tolerance.value_or(1e-9);
  Vector start = Vector::Zero(objective.size());
  if (const auto sample = hessian_sample(examples, objective.size())) {
    const SoftmaxObjective rough(*sample, classes, combination);
    const auto hessian = [&](const Vector& at) { return rough.hessian(at, Curvature::expected); };
    const Iterate near = warm_start(objective, hessian, start, stopping, report);
    if (is_penalized && report.status == Status::converged &&
        is_surely_optimal(rough, near, tolerance))
      return near.coefficients;
    start = near.coefficients;
  }
  Newton newton(objective, start,
                {.gradient_tolerance = -1, .relative_tolerance = tolerance, .noise_floor = 1e-28});
  solve_checked(
      newton, stopping.max_iterations.value_or(200),
      [&](const Vector& at) { return is_penalized || is_balanced(objective, at); },
      [&](const Vector& at) {
        return is_penalized ? Separation::none : find_separation(examples, classes, at);
      },
      report);
  return newton.current().coefficients;
}

}  // namespace

SoftmaxFit fit_softmax(const Examples& examples, double lambda, const Stopping& stopping) {
  const Index classes = examples.class_count();
  require_within_limit(classes * examples.columns() <= most_columns, "target",
                       "classes times columns may be at most 2,000");
  require_within_limit(double(classes) * double(examples.rows()) <= most_cells, "target",
                       "classes times rows may be at most 20 million");
  const Basis basis = Basis::of(examples, lambda);
  const double scale = 1 / examples.weights.sum();
  const Combination combination{scale, scale * centring_penalty(basis, classes)};
  SoftmaxFit fit;
  describe_columns(examples, basis.factor, fit.report);
  Matrix coordinates =
      find_optimum(basis.examples, classes, combination, lambda > 0, stopping, fit.report)
          .reshaped(basis.examples.columns(), classes);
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
