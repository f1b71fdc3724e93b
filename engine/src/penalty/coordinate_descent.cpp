#include "linlab/penalty/coordinate_descent.h"

#include <cmath>

#include "linlab/kernels/products.h"

namespace linlab {

double kkt_violation(double coefficient, double pull, double l1) {
  if (coefficient == 0) return std::max(std::abs(pull) - l1, 0.0);
  return std::abs(pull - std::copysign(l1, coefficient));
}

CoordinateDescent::CoordinateDescent(const Matrix& hessian, Vector pull, Vector l1, Vector start,
                                     double tolerance)
    : hessian_(&hessian),
      pull_(std::move(pull)),
      l1_(std::move(l1)),
      coefficients_(std::move(start)),
      tolerance_(tolerance) {}

// snippet: coordinate-descent
double soft_threshold(double value, double threshold) {
  return std::abs(value) > threshold ? value - std::copysign(threshold, value) : 0;
}

// Along one coordinate the loss is a parabola. The penalty drags its lowest point towards 0.
void CoordinateDescent::step() {
  const Index j = current_ = current_ + 1 < pull_.size() ? current_ + 1 : 0;
  const double curvature = (*hessian_)(j, j);
  unpenalized_ = curvature > 0 ? coefficients_[j] + pull_[j] / curvature : 0;
  if (curvature == 0 || kkt_violation(coefficients_[j], pull_[j], l1_[j]) <= tolerance_) {
    ++settled_;
    return;
  }
  move(j, soft_threshold(unpenalized_, l1_[j] / curvature));
}

void CoordinateDescent::move(Index j, double to) {
  add_multiple(hessian_->col(j), coefficients_[j] - to, pull_);
  coefficients_[j] = to;
  settled_ = 0;
}
// end snippet

std::optional<Status> CoordinateDescent::outcome() const {
  return settled_ >= pull_.size() ? std::optional(Status::converged) : std::nullopt;
}

CoordinateDescent::Record CoordinateDescent::record() const {
  if (current_ < 0) return {.coefficients = coefficients_};
  const double curvature = (*hessian_)(current_, current_);
  return {.coordinate = current_,
          .unpenalized = unpenalized_,
          .threshold = curvature > 0 ? l1_[current_] / curvature : 0,
          .coefficients = coefficients_};
}

bool CoordinateDescent::jump(SupportFactor& factor) {
  factor.follow(*hessian_, coefficients_);
  const Indices& active = factor.members();
  const Index size = count(active);
  Vector excess(size);
  for (Index k = 0; k < size; ++k) {
    const Index j = active[k];
    excess[k] = pull_[j] - std::copysign(l1_[j], coefficients_[j]);
  }
  const Vector direction = factor.solve(excess);

  double length = 1;
  Index blocked = -1;
  for (Index k = 0; k < size; ++k) {
    const double to_zero = -coefficients_[active[k]] / direction[k];
    if (l1_[active[k]] == 0 || !(to_zero > 0 && to_zero < length)) continue;
    length = to_zero;
    blocked = k;
  }
  for (Index k = 0; k < size; ++k) {
    move(active[k], k == blocked ? 0 : coefficients_[active[k]] + length * direction[k]);
  }
  return blocked < 0;
}

// Sweeps find the signs quickly, but crawl along correlated columns. A jump is taken once the
// sweeps have cost as much as it will, which is at once if the factor is nearly up to date.
void CoordinateDescent::finish(Index most_sweeps, SupportFactor& factor) {
  Index since_jump = 0;
  for (Index sweeps = 0; !outcome() && sweeps < most_sweeps; ++sweeps, ++since_jump) {
    if (factor.missing(coefficients_) <= 6 * since_jump) {
      for (bool has_arrived = false; !has_arrived;) has_arrived = jump(factor);
      since_jump = 0;
    }
    for (Index j = 0; j < pull_.size(); ++j) step();
  }
}

}  // namespace linlab
