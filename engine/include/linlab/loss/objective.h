#pragma once

#include "linlab/core/types.h"

namespace linlab {

/// A point, with the objective's value and gradient there.
struct Iterate {
  Vector coefficients;
  double value = 0;
  Vector gradient;
};

/// The true Hessian, or the one built from LossValue::weight, which is never indefinite.
enum class Curvature { observed, expected };

/// All that an optimizer knows of a model: a sum over examples, plus a penalty.
class Objective {
 public:
  virtual ~Objective() = default;

  [[nodiscard]] virtual Index size() const = 0;
  [[nodiscard]] virtual Index examples() const = 0;
  [[nodiscard]] virtual Iterate evaluate(const Vector& coefficients) const = 0;
  [[nodiscard]] virtual Matrix hessian(const Vector& coefficients, Curvature curvature) const = 0;
  /// The gradient as estimated from a few examples: its average over all batches is the gradient.
  [[nodiscard]] virtual Vector batch_gradient(const Vector& coefficients,
                                              const Indices& batch) const = 0;
};

/// How the losses of the examples combine: scale * sum + theta' penalty theta / 2.
struct Combination {
  double scale = 1;
  /// Empty for no penalty.
  Matrix penalty = {};

  void add_penalty(Iterate& iterate) const;
  [[nodiscard]] Vector penalty_gradient(const Vector& coefficients) const;
  [[nodiscard]] Matrix with_penalty(const Matrix& summed_hessian) const;
};

/// The values at origin + x across + y up: one row for each y, one column for each x.
Matrix slice(const Objective& objective, const Vector& origin, const Vector& across,
             const Vector& up, const Vector& xs, const Vector& ys);

}  // namespace linlab
