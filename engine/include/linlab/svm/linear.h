#pragma once

#include "linlab/svm/smo.h"

namespace linlab {

/// The linear SVM by the method of multipliers, with Newton's method inside (Yan and Li 2020).
///
/// Each round ties the multipliers to the plane by a_i = clip(a'_i + stiffness (1 - t_i), 0, C),
/// where a' are those of the round before, and solves w = sum a s x and sum a s = 0. That is the
/// minimum of a piecewise quadratic, whose Hessian holds only the free examples. So a step costs
/// two passes over the rows, and ends on the exact solution once the right examples are free.
/// The stiffness grows each round, until the free examples lie on the margin.
class LinearSvm {
 public:
  /// The points are centred, and must outlive the solver. An infinite C is the hard margin.
  LinearSvm(const Matrix& points, Vector signs, double cost, double tolerance);

  void step();
  [[nodiscard]] bool has_converged() const { return has_converged_; }

  /// The margins come from w itself, since a sum over the multipliers loses digits.
  [[nodiscard]] SmoRecord record() const;
  [[nodiscard]] const Vector& weights() const { return plane_.weights; }

 private:
  struct Plane {
    Vector weights;
    double intercept = 0;
  };

  [[nodiscard]] Vector margins_of(const Plane& plane) const;
  /// Sets the multipliers, the free examples and the pull from `unclipped_`.
  void clip_multipliers();
  [[nodiscard]] Plane newton_direction() const;
  /// The multiple of a move that minimizes the round's objective. `gains` are its margins.
  [[nodiscard]] double best_length(const Plane& move, const Vector& gains) const;
  [[nodiscard]] bool is_stationary() const;
  void end_round();
  void finish();

  const Matrix* points_;
  Vector signs_;
  double cost_;
  double tolerance_;
  /// The root mean square of each feature.
  Vector spreads_;
  double stiffness_;

  Plane plane_;
  Vector margins_;
  Vector unclipped_;
  Vector multipliers_;
  Indices free_;
  /// sum a s x - w and sum a s: minus the gradient.
  Plane pull_;
  /// The most by which a margin breaks its KKT condition.
  double violation_ = 0;

  Index steps_in_round_ = 0;
  bool was_within_tolerance_ = false;
  bool has_converged_ = false;
};

}  // namespace linlab
