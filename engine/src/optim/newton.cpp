#include "linlab/optim/newton.h"

#include "linlab/core/linalg.h"
#include "linlab/optim/line_search.h"

namespace linlab {

// snippet: newton
Vector Newton::direction() {
  const auto& [theta, value, gradient] = current();
  if (options_.curvature == Curvature::observed) {
    hessian_ = objective().hessian(theta, Curvature::observed);
    if (const auto move = solve_positive(hessian_, gradient)) return -*move;
  }
  hessian_ = objective().hessian(theta, Curvature::expected);
  return -solve_semidefinite(hessian_, gradient);
}

void Newton::step() {
  const Vector move = direction();
  const bool is_last = is_negligible(-current().gradient.dot(move));
  if (!options_.line_search) {
    move_to(objective().evaluate(current().coefficients + move), 1);
  } else if (auto found = halve_until_descent(objective(), current(), move)) {
    move_to(std::move(found->iterate), found->size);
  } else {
    finish(Status::iteration_limit);  // No step helps, so more steps would not either.
  }
  if (is_last) finish(Status::converged);
}
// end snippet

bool Newton::is_negligible(double decrement) const {
  const double tolerance = options_.relative_tolerance;
  return tolerance > 0 &&
         decrement <= tolerance * tolerance * std::abs(current().value) + options_.noise_floor;
}

// snippet: irls
void ReweightedLeastSquares::step() {
  const Examples& data = linear_->data();
  const ExampleLosses& each = linear_->losses(current().coefficients);
  const Vector w = data.weights.cwiseProduct(each.weights);
  const Vector z = each.working_responses() - data.offset;

  const Matrix xwx = linear_->combination().with_penalty(weighted_gram(data.design, w));
  const Vector wz = linear_->combination().scale * w.cwiseProduct(z);
  move_to(objective().evaluate(solve_semidefinite(xwx, data.design.transpose() * wz)), 1);
}
// end snippet

}  // namespace linlab
