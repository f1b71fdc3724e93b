#include "linlab/optim/warm_start.h"

#include "linlab/core/linalg.h"
#include "linlab/data/random.h"
#include "linlab/optim/driver.h"
#include "linlab/optim/line_search.h"

namespace linlab {

constexpr Index longest_run = 8;

QuasiNewton::QuasiNewton(const Objective& objective, RoughHessian rough, const Vector& start,
                         double tolerance)
    : Minimizer(objective, start, 0), rough_(std::move(rough)), tolerance_(tolerance) {}

bool QuasiNewton::restart() {
  secants_.clear();
  Matrix hessian = rough_(current().coefficients);
  // A rare feature may be absent from a sample, and must not get an endless step.
  const double typical = hessian.trace() / double(hessian.rows());
  for (const double ridge : {0.01, 0.1, 1.0}) {
    hessian.diagonal().array() += ridge * typical;
    if (auto factor = cholesky(hessian)) {
      factor_ = std::move(*factor);
      return true;
    }
  }
  return false;
}

// B^-1 gradient, after the first few secants. With move s and change y, each makes
// B^-1 <- (I - sy' / y's) B^-1 (I - ys' / y's) + ss' / y's, after which Bs = y.
Vector QuasiNewton::solve(const Vector& gradient, Index secants) const {
  if (secants == 0) return solve_factored(factor_, gradient);
  const auto& [move, change] = secants_[secants - 1];
  const double bend = change.dot(move);
  const double along = move.dot(gradient) / bend;
  Vector rest = gradient;
  add_multiple(change, -along, rest);
  rest = solve(rest, secants - 1);
  add_multiple(move, along - change.dot(rest) / bend, rest);
  return rest;
}

void QuasiNewton::step() {
  const Iterate from = current();
  if (is_far_ && !restart()) {
    finish(Status::iteration_limit);
    return;
  }
  const Vector direction = -solve(from.gradient, count(secants_));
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
  Secant secant{found->size * direction, found->iterate.gradient - from.gradient};
  const double foreseen = found->size * found->size * decrement;
  if (secant.change.dot(secant.move) > 1e-3 * foreseen) secants_.push_back(std::move(secant));
  move_to(std::move(found->iterate), found->size);
}

std::optional<Examples> hessian_sample(const Examples& examples, Index coefficients) {
  const Index run = std::min(longest_run, examples.rows() / (12 * coefficients));
  if (run < 4 || coefficients < 16 || !examples.sparse.empty()) return std::nullopt;
  Random random(1);
  // Where there are rows to spare, neighbours are taken together: they share a line of the cache.
  const Index together = examples.rows() > 500 * coefficients ? 8 : 1;
  Indices rows;
  for (Index first = 0; first + run * together <= examples.rows(); first += run * together) {
    const Index chosen = first + together * random.index(run);
    for (Index i = 0; i < together; ++i) rows.push_back(chosen + i);
  }
  Examples sample = examples.subset(rows);
  sample.weights *= static_cast<double>(run);
  return sample;
}

Iterate warm_start(const Objective& objective, const RoughHessian& rough, const Vector& start,
                   const Stopping& stopping, Report& report) {
  constexpr Index most_steps = 30;
  QuasiNewton solver(objective, rough, start, 0.3 * stopping.tolerance.value_or(1e-9));
  solve(solver, std::min(most_steps, stopping.max_iterations.value_or(most_steps)), report);
  return solver.current();
}

bool is_surely_optimal(const Objective& sample, const Iterate& at, double tolerance) {
  const auto move =
      solve_positive(sample.hessian(at.coefficients, Curvature::expected), at.gradient);
  return move && longest_run * at.gradient.dot(*move) <= tolerance * tolerance * std::abs(at.value);
}

}  // namespace linlab
