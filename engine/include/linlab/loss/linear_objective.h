#pragma once

#include "linlab/data/examples.h"
#include "linlab/loss/loss.h"
#include "linlab/loss/objective.h"

namespace linlab {

/// Each example's score, loss and derivatives, before its weight is applied.
struct ExampleLosses {
  Vector scores;
  Vector values;
  Vector slopes;
  Vector curvatures;
  Vector weights;

  /// score - slope / weight: the target that reweighted least squares aims at.
  [[nodiscard]] Vector working_responses() const;
};

ExampleLosses apply_loss(const Loss& loss, const Vector& scores, const Vector& targets);

/// sum_i w_i loss(x_i . theta + offset_i, y_i), scaled and penalized. The examples must outlive it.
class LinearObjective final : public Objective {
 public:
  /// With a `map`, the design is that of the examples times the map.
  LinearObjective(const Examples& examples, Loss loss, Combination combination = {},
                  Matrix map = {});

  [[nodiscard]] Index size() const override {
    return map_.size() > 0 ? map_.cols() : examples_->columns();
  }
  [[nodiscard]] Index examples() const override { return examples_->rows(); }
  [[nodiscard]] Iterate evaluate(const Vector& coefficients) const override;
  [[nodiscard]] Matrix hessian(const Vector& coefficients, Curvature curvature) const override;
  [[nodiscard]] Vector batch_gradient(const Vector& coefficients,
                                      const Indices& batch) const override;

  /// Valid until the objective is used at other coefficients.
  [[nodiscard]] const ExampleLosses& losses(const Vector& coefficients) const;
  /// The gradient of the plain sum of losses, by the examples' own columns.
  [[nodiscard]] const Vector& summed_gradient(const Vector& coefficients) const;
  /// Multiplies the whole objective, penalty included.
  void rescale(double factor);
  [[nodiscard]] const Examples& data() const { return *examples_; }
  /// Formed afresh if there is a map.
  [[nodiscard]] Matrix design() const;
  [[nodiscard]] const Loss& loss() const { return loss_; }
  [[nodiscard]] const Combination& combination() const { return combination_; }

 private:
  /// From the objective's coordinates to the examples' columns, and for a gradient the way back.
  [[nodiscard]] Vector mapped(const Vector& coefficients) const;
  [[nodiscard]] Vector unmapped(const Vector& gradient) const;
  void visit(const Vector& coefficients) const;
  void visit_sparse(const Vector& coefficients) const;

  const Examples* examples_;
  Loss loss_;
  Combination combination_;
  Matrix map_;
  /// The point last visited, with its weighted sums, since solvers ask about one point many times.
  /// So an objective cannot be shared between threads.
  mutable Iterate sums_;
  mutable ExampleLosses each_;
};

}  // namespace linlab
