#include "linlab/optim/minimizer.h"

#include <cmath>

#include "linlab/core/error.h"

namespace linlab {

Minimizer::Minimizer(const Objective& objective, const Vector& start, double tolerance)
    : objective_(&objective), tolerance_(tolerance) {
  require_option(start.size() == objective.size(), "start", "give one value for each coefficient");
  now_ = objective.evaluate(start);
  if (!is_bounded(now_)) {
    throw InvalidInput("invalid-start", "start", "the objective is infinite or overflows there");
  }
}

std::optional<Status> Minimizer::outcome() const {
  if (finished_) return finished_;
  if (now_.gradient.norm() <= tolerance_) return Status::converged;
  return std::nullopt;
}

void Minimizer::move_to(Iterate next, double step_size) {
  step_size_ = step_size;
  if (is_bounded(next)) {
    now_ = std::move(next);
  } else {
    finish(Status::diverged);
  }
}

bool is_bounded(const Iterate& iterate) {
  constexpr double limit = 1e100;
  return std::abs(iterate.value) < limit && iterate.coefficients.norm() < limit &&
         iterate.gradient.norm() < limit;
}

Status judge_unfinished(double first_value, double last_value) {
  return last_value > 1000 * (first_value + 1) ? Status::diverged : Status::iteration_limit;
}

}  // namespace linlab
