#pragma once

#include "linlab/core/report.h"
#include "linlab/svm/kernel.h"

namespace linlab {

struct SmoRecord {
  Vector multipliers;
  /// t_i = s_i f(x_i)
  Vector margins;
  double intercept = 0;
  /// Whether a whole interval of intercepts is optimal, of which this is the middle.
  bool intercept_is_free = false;
  /// |w|^2 in the kernel's feature space.
  double squared_norm = 0;
  /// |w|^2 / 2 + C sum max(0, 1 - t_i). For a hard margin it is |w|^2 / 2 once w is scaled up to
  /// meet every constraint, and empty while some example is on the wrong side.
  Statistic primal;
  double dual = 0;
  double kkt_violation = 0;
  /// The two examples whose multipliers the last step moved.
  Indices pair;
};

/// The `primal` of a record that has its margins and its squared norm.
Statistic primal_value(const SmoRecord& record, double cost);

/// Sequential minimal optimization (Platt 1998) of the dual
///   max sum a_i - 1/2 sum a_i a_j s_i s_j k_ij,  0 <= a_i <= C,  sum a_i s_i = 0,
/// with the second-order choice of pairs of Fan, Chen and Lin (2005). An infinite C is the hard
/// margin. Pairs zigzag where the dual is ill conditioned, so a long run also moves all the free
/// multipliers together now and then.
class Smo {
 public:
  /// It has converged when no pair violates the KKT conditions by more than `tolerance`.
  Smo(Kernel kernel, Matrix points, Vector signs, double cost, double tolerance);

  void step();
  [[nodiscard]] std::optional<Status> outcome() const;
  [[nodiscard]] SmoRecord record() const;

  /// Takes up to `budget` steps, and returns how many. A long run on many examples sets aside those
  /// that rest on a bound (Joachims's shrinking), so that the others' kernel rows fit the cache.
  Index finish(Index budget);

 private:
  /// Solves for the restless examples alone, if they are few. Returns the steps that it took.
  Index solve_restless(Index budget);
  /// How far a_i s_i can move up (+1) or down (-1) before a_i meets a bound.
  [[nodiscard]] double room(Index i, double direction) const;
  [[nodiscard]] double curvature(Index i, Index j, const Vector& row_i) const;
  void move(Index i, double direction, double distance);
  void note_bounds(Index i);
  void find_extremes();
  bool move_free_together();

  KernelCache cache_;
  Vector signs_;
  double cost_;
  double tolerance_;
  Vector multipliers_;
  /// s_i - sum_j a_j s_j k_ij: the intercept that would put example i exactly on the margin.
  Vector wanted_;
  /// Infinite where a_i s_i cannot move down, or up, and otherwise 0. Adding them rules examples
  /// out of a search with no branch for the processor to mispredict.
  Vector stuck_below_;
  Vector stuck_above_;
  /// The optimal intercept is at least `floor_`, set by example `highest_`, and at most `ceiling_`.
  Index highest_ = 0;
  double floor_ = 0;
  double ceiling_ = 0;
  Indices pair_;
  Index steps_ = 0;
};

}  // namespace linlab
