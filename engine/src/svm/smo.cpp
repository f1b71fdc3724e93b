#include "linlab/svm/smo.h"

#include <cmath>
#include <utility>

#include "linlab/core/linalg.h"
#include "linlab/kernels/scans.h"

namespace linlab {

Smo::Smo(Kernel kernel, Matrix points, Vector signs, double cost, double tolerance)
    : cache_(kernel, std::move(points)),
      signs_(std::move(signs)),
      cost_(cost),
      tolerance_(tolerance),
      multipliers_(Vector::Zero(signs_.size())),
      wanted_(signs_),
      stuck_below_(signs_.size()),
      stuck_above_(signs_.size()) {
  for (Index i = 0; i < signs_.size(); ++i) note_bounds(i);
  find_extremes();
}

double Smo::room(Index i, double direction) const {
  return signs_[i] * direction > 0 ? cost_ - multipliers_[i] : multipliers_[i];
}

// snippet: smo
// |phi(x_i) - phi(x_j)|^2, kept positive for two examples on one spot.
double Smo::curvature(Index i, Index j, const Vector& row_i) const {
  const double sum = cache_.diagonal()[i] + cache_.diagonal()[j];
  return std::max(sum - 2 * row_i[j], 1e-15 * sum + 1e-300);
}

// Raising a_i s_i and lowering a_j s_j by the same amount keeps sum a s = 0. Along that line the
// dual is a parabola: go to its top, or as far as the bounds allow.
void Smo::step() {
  const Index i = highest_;
  const Vector& row_i = cache_.row(i);
  const Index j = best_partner(i, wanted_, stuck_below_, cache_.diagonal(), row_i);
  const Vector& row_j = cache_.row(j);

  const double to_top = (wanted_[i] - wanted_[j]) / curvature(i, j, row_i);
  const double distance = std::min({to_top, room(i, +1), room(j, -1)});
  move(i, +1, distance);
  move(j, -1, distance);
  wanted_ -= distance * (row_i - row_j);
  pair_ = {i, j};
  if (++steps_ % 500 == 0) {
    for (int tries = 0; tries < 10; ++tries) {
      if (!move_free_together()) break;
    }
  }
  find_extremes();
}
// end snippet

// Newton's step in the multipliers strictly between their bounds, with the last one keeping
// sum a s = 0. Returns whether a bound cut the step short.
bool Smo::move_free_together() {
  Indices free;
  for (Index i = 0; i < signs_.size(); ++i) {
    if (multipliers_[i] > 0 && multipliers_[i] < cost_) free.push_back(i);
  }
  const Index last = count(free) - 1;
  if (last < 2 || last > 100) return false;
  Matrix k(last + 1, last + 1);
  for (Index a = 0; a <= last; ++a) k.col(a) = cache_.row(free[a])(free);
  Matrix hessian(last, last);
  Vector slope(last);
  for (Index a = 0; a < last; ++a) {
    slope[a] = wanted_[free[a]] - wanted_[free[last]];
    for (Index b = 0; b < last; ++b)
      hessian(a, b) = k(a, b) - k(a, last) - k(last, b) + k(last, last);
  }
  Vector change = solve_semidefinite(hessian, slope);
  const double bend = change.dot(hessian * change);
  if (!(change.dot(slope) > 0)) return false;
  const double to_top = bend > 0 ? change.dot(slope) / bend : HUGE_VAL;
  change.conservativeResize(last + 1);
  change[last] = -change.head(last).sum();

  double size = to_top;
  for (Index a = 0; a <= last; ++a)
    size = std::fmin(size, room(free[a], change[a]) / std::abs(change[a]));
  if (!std::isfinite(size)) return false;
  for (Index a = 0; a <= last; ++a) {
    move(free[a], std::copysign(1.0, change[a]), size * std::abs(change[a]));
    wanted_ -= size * change[a] * cache_.row(free[a]);
  }
  return size < to_top;
}

Index Smo::finish(Index budget) {
  const Index rows = signs_.size();
  const Index long_run = std::min(rows, cache_.capacity());
  Index taken = 0;
  Index next_look = rows > 600 ? long_run : budget;
  while (taken < budget && !outcome()) {
    step();
    if (++taken < next_look) continue;
    const Index apart = solve_restless(budget - taken);
    taken += apart;
    next_look = taken + (apart > 0 ? 1 : 100);
  }
  return taken;
}

Index Smo::solve_restless(Index budget) {
  // An example rests if it is in no pair that violates the KKT conditions, and not nearly so.
  const double reach = 0.02;
  Indices restless;
  for (Index i = 0; i < signs_.size(); ++i) {
    const bool may_rise = wanted_[i] - stuck_above_[i] > ceiling_ - reach;
    if (may_rise || wanted_[i] + stuck_below_[i] < floor_ + reach) restless.push_back(i);
  }
  const Index size = count(restless);
  if (outcome() || budget == 0 || 2 * size > signs_.size()) return 0;

  Matrix points(size, cache_.points().cols());
  Vector signs(size);
  for (Index k = 0; k < size; ++k) {
    for (Index j = 0; j < points.cols(); ++j) points(k, j) = cache_.points()(restless[k], j);
    signs[k] = signs_[restless[k]];
  }
  Smo part(cache_.kernel(), std::move(points), std::move(signs), cost_,
           std::max(tolerance_, 1e-3 * (floor_ - ceiling_)));
  for (Index k = 0; k < size; ++k) {
    part.multipliers_[k] = multipliers_[restless[k]];
    part.wanted_[k] = wanted_[restless[k]];
    part.note_bounds(k);
  }
  part.find_extremes();
  // One full cache at a time.
  if (size > 1500) cache_.clear();
  const Index taken = part.finish(budget);
  part.cache_.clear();

  for (Index k = 0; k < size; ++k) {
    const Index i = restless[k];
    const double fall = std::exchange(multipliers_[i], part.multipliers_[k]) - part.multipliers_[k];
    if (fall != 0) add_multiple(cache_.row(i), fall * signs_[i], wanted_);
    note_bounds(i);
  }
  find_extremes();
  return taken;
}

void Smo::move(Index i, double direction, double distance) {
  // A multiplier that reaches its bound, to rounding, is set to the bound exactly.
  if (distance >= room(i, direction) * (1 - 1e-14)) {
    multipliers_[i] = signs_[i] * direction > 0 ? cost_ : 0;
  } else {
    multipliers_[i] += signs_[i] * direction * distance;
  }
  note_bounds(i);
}

void Smo::note_bounds(Index i) {
  stuck_below_[i] = room(i, -1) > 0 ? 0 : HUGE_VAL;
  stuck_above_[i] = room(i, +1) > 0 ? 0 : HUGE_VAL;
}

void Smo::find_extremes() {
  highest_ = highest(wanted_, +1, stuck_above_);
  floor_ = wanted_[highest_] - stuck_above_[highest_];
  const Index lowest = highest(wanted_, -1, stuck_below_);
  ceiling_ = wanted_[lowest] + stuck_below_[lowest];
}

std::optional<Status> Smo::outcome() const {
  if (floor_ - ceiling_ <= tolerance_) return Status::converged;
  return std::nullopt;
}

// snippet: duality-gap
SmoRecord Smo::record() const {
  SmoRecord record;
  record.multipliers = multipliers_;
  record.pair = pair_;
  record.intercept = (floor_ + ceiling_) / 2;
  record.intercept_is_free = ceiling_ - floor_ > 1e-9;
  record.kkt_violation = std::fmax(floor_ - ceiling_, 0);

  const Vector scores = signs_ - wanted_;
  record.margins = signs_.array() * (scores.array() + record.intercept);
  record.squared_norm = std::fmax(multipliers_.cwiseProduct(signs_).dot(scores), 0);
  record.dual = multipliers_.sum() - record.squared_norm / 2;
  record.primal = primal_value(record, cost_);
  return record;
}

Statistic primal_value(const SmoRecord& record, double cost) {
  if (std::isfinite(cost)) {
    return record.squared_norm / 2 + cost * (1 - record.margins.array()).max(0).sum();
  }
  const double least = record.margins.minCoeff();
  return least > 0 ? Statistic(record.squared_norm / (2 * least * least)) : Statistic();
}
// end snippet

}  // namespace linlab
