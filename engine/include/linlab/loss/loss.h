#pragma once

#include <functional>

#include "linlab/family/distribution.h"
#include "linlab/family/family.h"
#include "linlab/kernels/elementwise.h"

namespace linlab {

/// A loss and its derivatives by the score. At a kink the slope is a subgradient.
struct LossValue {
  double value = 0;
  double slope = 0;
  double curvature = 0;
  /// A stand-in for the curvature that is never negative: its expectation for a likelihood, the
  /// reweighting slope / residual for a robust loss.
  double weight = 0;
};

/// The cost of giving `score` to an example whose target is `target`.
struct Loss {
  std::function<LossValue(double score, double target)> at;
  /// The direction, +1 or -1, in which the loss falls for ever, or 0 if it has a minimum.
  std::function<int(double target)> escape = [](double) { return 0; };
  /// Optionally, the same as `at` for many examples at once, where the weight is the curvature.
  bool (*in_bulk)(const LossRows& rows) = nullptr;
};

// Regression losses, of the residual r = score - target.

/// r^2 / 2
Loss squared_loss();
/// |r|
Loss absolute_loss();
/// r^2 / 2 up to |r| = delta, then delta (|r| - delta / 2)
Loss huber_loss(double delta);
/// (nu + 1) / 2 log(1 + (r / scale)^2 / nu)
Loss student_loss(double degrees_of_freedom, double scale);

// Margin losses, of t = s score, where s = +1 for a positive target and -1 otherwise.

/// log(1 + e^-t), in units of log(base)
Loss logistic_loss(double log_of_base = 1);
/// max(0, 1 - t)
Loss hinge_loss();
/// max(0, 1 - t)^2
Loss squared_hinge_loss();
/// max(0, -t)
Loss perceptron_loss();
/// (1 - t)^2
Loss squared_margin_loss();
/// e^-t
Loss exponential_loss();
/// 1 if t <= 0
Loss zero_one_loss();

/// Half the unit deviance: the negative log-likelihood less its least possible value. It is
/// infinite at a score whose mean the family does not allow.
Loss likelihood_loss(const Family& family, Link link);

}  // namespace linlab
