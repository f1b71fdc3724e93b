#pragma once

#include "linlab/core/report.h"
#include "linlab/penalty/support_factor.h"

namespace linlab {

/// The b that minimizes (b - value)^2 / 2 + threshold |b|.
double soft_threshold(double value, double threshold);

/// How far a coefficient is from the lasso's KKT condition: |pull| <= l1 at 0, and
/// pull = l1 sign(coefficient) elsewhere. The pull is minus the smooth part's derivative.
double kkt_violation(double coefficient, double pull, double l1);

/// Minimizes a quadratic plus sum l1_j |b_j|, one coordinate at a time.
class CoordinateDescent {
 public:
  struct Record {
    /// The coordinate that moved last, where it would have gone without its l1, and how far that
    /// drags it.
    std::optional<Index> coordinate;
    Statistic unpenalized;
    Statistic threshold;
    Vector coefficients;
  };

  /// `pull` is minus the quadratic's gradient at `start`. The Hessian must outlive the solver.
  CoordinateDescent(const Matrix& hessian, Vector pull, Vector l1, Vector start, double tolerance);

  /// Moves the next coordinate to its best value.
  void step();
  [[nodiscard]] std::optional<Status> outcome() const;
  [[nodiscard]] Record record() const;

  /// Steps to the end, with jumps. The factor is empty, or left by a run on the same Hessian.
  void finish(Index most_sweeps, SupportFactor& factor);

  [[nodiscard]] const Vector& coefficients() const { return coefficients_; }
  [[nodiscard]] const Vector& pull() const { return pull_; }

 private:
  void move(Index j, double to);
  /// With the signs fixed the problem is a linear system. Goes towards its solution until a
  /// coefficient reaches 0, and returns whether none did.
  bool jump(SupportFactor& factor);

  const Matrix* hessian_;
  Vector pull_;
  Vector l1_;
  Vector coefficients_;
  double tolerance_;
  Index current_ = -1;
  double unpenalized_ = 0;
  /// The steps in a row that found nothing to do.
  Index settled_ = 0;
};

}  // namespace linlab
