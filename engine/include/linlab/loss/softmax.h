#pragma once

#include "linlab/data/examples.h"
#include "linlab/loss/objective.h"

namespace linlab {

struct Softmax {
  Vector probabilities;
  /// log sum_k e^(z_k); the cross-entropy of class y is this minus z_y.
  double log_sum_exp;
};
Softmax softmax(const Vector& scores);

/// The softmax of each row.
Matrix softmax_rows(const Matrix& scores);

/// The formula as written, which overflows: lessons show it failing.
Vector naive_softmax(const Vector& scores);

/// Two losses of one score vector, with their gradients by the scores.
struct ClassLosses {
  /// -log p_y, with gradient p - e_y.
  Iterate cross_entropy;
  /// |p - e_y|^2 / 2, whose gradient passes through the softmax's Jacobian.
  Iterate squared;
};
ClassLosses class_losses(const Vector& scores, Index label);

/// The cross-entropy of K linear scores. The coefficients are the K vectors, end to end.
class SoftmaxObjective final : public Objective {
 public:
  SoftmaxObjective(const Examples& examples, Index classes, Combination combination = {});

  [[nodiscard]] Index size() const override { return classes_ * examples_->columns(); }
  [[nodiscard]] Index examples() const override { return examples_->rows(); }
  [[nodiscard]] Iterate evaluate(const Vector& coefficients) const override;
  [[nodiscard]] Matrix hessian(const Vector& coefficients, Curvature curvature) const override;
  [[nodiscard]] Vector batch_gradient(const Vector& coefficients,
                                      const Indices& batch) const override;

  /// One row for each example, one column for each class.
  [[nodiscard]] Matrix scores(const Vector& coefficients) const;

 private:
  const Examples* examples_;
  Index classes_;
  Combination combination_;
};

}  // namespace linlab
