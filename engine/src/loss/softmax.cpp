#include "linlab/loss/softmax.h"

#include <algorithm>
#include <cmath>

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/kernels/classes.h"
#include "linlab/kernels/elementwise.h"

namespace linlab {
namespace {

// snippet: softmax
/// Turns each row from scores into probabilities and returns its log-sum-exp. Subtracting the
/// row's largest score changes no probability, and leaves no exponent above 0.
Vector normalize_rows(Matrix& rows) {
  Vector largest = rows.col(0);
  for (const auto& column : rows.colwise()) largest = largest.cwiseMax(column);
  Vector totals = Vector::Zero(rows.rows());
  for (auto column : rows.colwise()) {
    column -= largest;
    exponentiate(column);
    totals += column;
  }
  for (auto column : rows.colwise()) column.array() /= totals.array();
  return largest + logarithms(totals);
}
// end snippet

// snippet: softmax-gradient
// Class k's gradient is the sum of (p_k - [y = k]) x over the examples.
SoftmaxSums cross_entropy_sums(const Matrix& x, const Matrix& coefficients, const Vector& labels,
                               const Vector& weights) {
  Matrix errors = product(x, coefficients);
  Vector true_scores(x.rows());
  for (Index i = 0; i < x.rows(); ++i) true_scores[i] = errors(i, Index(labels[i]));
  const double value = weights.dot(normalize_rows(errors) - true_scores);
  for (Index i = 0; i < x.rows(); ++i) errors(i, Index(labels[i])) -= 1;
  for (auto column : errors.colwise()) column.array() *= weights.array();
  return {.value = value, .gradient = cross_product(x, errors)};
}
// end snippet

}  // namespace

Softmax softmax(const Vector& scores) {
  require_option(scores.size() > 0, "scores", "there must be at least one");
  Matrix row = scores.transpose();
  const double log_sum_exp = normalize_rows(row)[0];
  return {.probabilities = row.transpose(), .log_sum_exp = log_sum_exp};
}

Matrix softmax_rows(const Matrix& scores) {
  Matrix probabilities = scores;
  normalize_rows(probabilities);
  return probabilities;
}

Vector naive_softmax(const Vector& scores) {
  const Vector exponentials = scores.unaryExpr([](double z) { return std::exp(z); });
  return exponentials / exponentials.sum();
}

// snippet: cross-entropy
ClassLosses class_losses(const Vector& scores, Index label) {
  require_option(label >= 0 && label < scores.size(), "label", "it must index one of the scores");
  const auto [p, log_sum_exp] = softmax(scores);
  const Vector error = p - Vector::Unit(p.size(), label);
  const Vector through_jacobian = p.array() * (error.array() - p.dot(error));
  return {.cross_entropy = {scores, log_sum_exp - scores[label], error},
          .squared = {scores, error.squaredNorm() / 2, through_jacobian}};
}
// end snippet

SoftmaxObjective::SoftmaxObjective(const Examples& examples, Index classes, Combination combination)
    : examples_(&examples), classes_(classes), combination_(std::move(combination)) {
  for (Index i = 0; i < examples.rows(); ++i) {
    const double y = examples.target[i];
    if (y < 0 || y >= double(classes) || y != std::floor(y)) {
      throw InvalidInput("invalid-target", "target", "a class must be one of 0, ..., K - 1", i);
    }
  }
}

Matrix SoftmaxObjective::scores(const Vector& coefficients) const {
  return product(examples_->design, coefficients.reshaped(examples_->columns(), classes_));
}

Iterate SoftmaxObjective::evaluate(const Vector& coefficients) const {
  constexpr Index fewest_for_kernel = 256;
  const auto sum = examples() < fewest_for_kernel ? cross_entropy_sums : softmax_sums;
  const auto [value, gradient] =
      sum(examples_->design, coefficients.reshaped(examples_->columns(), classes_),
          examples_->target, combination_.scale * examples_->weights);
  Iterate iterate{.coefficients = coefficients, .value = value, .gradient = gradient.reshaped()};
  combination_.add_penalty(iterate);
  return iterate;
}

// Block (k, l) is X' diag(p_k ([k = l] - p_l)) X, whatever the labels.
Matrix SoftmaxObjective::hessian(const Vector& coefficients, Curvature /*curvature*/) const {
  const Index p = examples_->columns();
  const Matrix probabilities = softmax_rows(scores(coefficients));
  Matrix hessian = Matrix::Zero(size(), size());
  for (Index k = 1; k < classes_; ++k) {
    // At 0 every pair of classes has the same block.
    const Index pairs = coefficients.isZero(0) ? 1 : k;
    const Vector weights = weigh(examples_->weights, probabilities.col(k)).each;
    Matrix both(examples(), pairs);
    for (Index l = 0; l < pairs; ++l) both.col(l) = weigh(weights, probabilities.col(l)).each;
    const std::vector<Matrix> blocks = weighted_grams(examples_->design, both);
    for (Index l = 0; l < k; ++l) {
      const Matrix& block = blocks[std::min(l, pairs - 1)];
      hessian.block(k * p, l * p, p, p) = -block;
      hessian.block(l * p, k * p, p, p) = -block;
      hessian.block(k * p, k * p, p, p) += block;  // 1 - p_k is the sum of the other p_l.
      hessian.block(l * p, l * p, p, p) += block;
    }
  }
  return combination_.with_penalty(hessian);
}

Vector SoftmaxObjective::batch_gradient(const Vector& coefficients, const Indices& batch) const {
  const Examples chosen = examples_->subset(batch);
  const double share = combination_.scale * double(examples()) / double(batch.size());
  return SoftmaxObjective(chosen, classes_, {.scale = share}).evaluate(coefficients).gradient +
         combination_.penalty_gradient(coefficients);
}

}  // namespace linlab
