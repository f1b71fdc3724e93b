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
  LinearObjective(const Examples& examples, Loss loss, Combination combination = {});

  [[nodiscard]] Index size() const override { return examples_->columns(); }
  [[nodiscard]] Index examples() const override { return examples_->rows(); }
  [[nodiscard]] Iterate evaluate(const Vector& coefficients) const override;
  [[nodiscard]] Matrix hessian(const Vector& coefficients, Curvature curvature) const override;
  [[nodiscard]] Vector batch_gradient(const Vector& coefficients,
                                      const Indices& batch) const override;

  [[nodiscard]] ExampleLosses losses(const Vector& coefficients) const;
  [[nodiscard]] const Examples& data() const { return *examples_; }
  [[nodiscard]] const Loss& loss() const { return loss_; }
  [[nodiscard]] const Combination& combination() const { return combination_; }

 private:
  const Examples* examples_;
  Loss loss_;
  Combination combination_;
};

}  // namespace linlab
