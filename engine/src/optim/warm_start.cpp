#include "linlab/optim/warm_start.h"

#include "linlab/core/linalg.h"
#include "linlab/data/random.h"
#include "linlab/optim/driver.h"
#include "linlab/optim/line_search.h"

namespace linlab {

constexpr Index longest_run = 8;

QuasiNewton::QuasiNewton(const Objective& objective, const Objective& sample, const Vector& start,
                         double tolerance)
    : Minimizer(objective, start, 0), sample_(&sample), tolerance_(tolerance) {}

void QuasiNewton::step() {
  const Iterate from = current();
  if (is_far_) {
    curvature_ = sample_->hessian(from.coefficients, Curvature::expected);
    // A rare feature may be absent from the sample, and must not get an endless step.
    curvature_.diagonal().array() += 0.01 * curvature_.diagonal().mean();
  }
  const Vector direction = -solve_semidefinite(curvature_, from.gradient);
  const double decrement = -from.gradient.dot(direction);
  if (decrement <= tolerance_ * tolerance_ * std::abs(from.value)) {
    finish(Status::converged);
    return;
  }
  auto found = halve_until_descent(objective(), from, direction);
  if (!found) {
    finish(Status::iteration_limit);
    return;
  }
  is_far_ = decrement > 3e-3 * std::abs(from.value);
  update(found->size * direction, found->iterate.gradient - from.gradient);
  move_to(std::move(found->iterate), found->size);
}

// B <- B + yy' / y's - Bss'B / s'Bs, after which Bs = y: it agrees with what the last step showed.
void QuasiNewton::update(const Vector& move, const Vector& change) {
  const Vector expected = curvature_ * move;
  const double seen = change.dot(move);
  const double foreseen = expected.dot(move);
  if (seen <= 1e-3 * foreseen) return;
  for (Index j = 0; j < move.size(); ++j) {
    curvature_.col(j) += change * (change[j] / seen) - expected * (expected[j] / foreseen);
  }
}

std::optional<Examples> hessian_sample(const Examples& examples, Index coefficients) {
  const Index run = std::min(longest_run, examples.rows() / (12 * coefficients));
  if (run < 4 || coefficients < 16) return std::nullopt;
  Random random(1);
  Indices rows(examples.rows() / run);
  for (Index k = 0; k < count(rows); ++k) rows[k] = k * run + random.index(run);
  Examples sample = examples.subset(rows);
  sample.weights *= static_cast<double>(run);
  return sample;
}

Iterate warm_start(const Objective& objective, const Objective& sample, const Vector& start,
                   const Stopping& stopping, Report& report) {
  constexpr Index most_steps = 30;
  QuasiNewton solver(objective, sample, start, 0.3 * stopping.tolerance.value_or(1e-9));
  solve(solver, std::min(most_steps, stopping.max_iterations.value_or(most_steps)), report);
  return solver.current();
}

bool is_surely_optimal(const Objective& sample, const Iterate& at, double tolerance) {
  const auto move =
      solve_positive(sample.hessian(at.coefficients, Curvature::expected), at.gradient);
  return move && longest_run * at.gradient.dot(*move) <= tolerance * tolerance * std::abs(at.value);
}

}  // namespace linlab
