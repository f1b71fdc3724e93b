#pragma once

#include <functional>

#include "linlab/data/examples.h"
#include "linlab/optim/minimizer.h"

namespace linlab {

/// A cheap stand-in for an objective's Hessian at some coefficients.
using RoughHessian = std::function<Matrix(const Vector& coefficients)>;

/// Newton's method with a rough Hessian while the point still moves far, then with BFGS updates of
/// the last one. It needs coordinates of like size.
class QuasiNewton final : public Minimizer {
 public:
  /// It has converged when g' B^-1 g is below `tolerance` squared times the value.
  QuasiNewton(const Objective& objective, RoughHessian rough, const Vector& start,
              double tolerance);

  void step() override;

 private:
  /// A step, and the change in the gradient that it brought.
  struct Secant {
    Vector move;
    Vector change;
  };

  bool restart();
  [[nodiscard]] Vector solve(const Vector& gradient, Index secants) const;

  RoughHessian rough_;
  double tolerance_;
  Matrix factor_;
  std::vector<Secant> secants_;
  bool is_far_ = true;
};

/// One example from each of equal runs of rows, weighted to stand for its run. Empty where the
/// examples are too few, for this many coefficients, for a sample to save time.
std::optional<Examples> hessian_sample(const Examples& examples, Index coefficients);

/// Gets so near the optimum that one exact Newton step usually confirms it. The steps taken are
/// added to the report.
Iterate warm_start(const Objective& objective, const RoughHessian& rough, const Vector& start,
                   const Stopping& stopping, Report& report);

/// Whether Newton's test of convergence would pass, judged without the full Hessian. Each example
/// adds curvature, so the full Hessian is at least the sample's before it was weighted up.
bool is_surely_optimal(const Objective& sample, const Iterate& at, double tolerance);

}  // namespace linlab
