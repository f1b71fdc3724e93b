#include "linlab/loss/linear_objective.h"

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"

namespace linlab {
namespace {

/// weights * values, where a weight of 0 silences even an infinite value.
Vector weighted(const Vector& weights, const Vector& values) {
  return (weights.array() > 0).select(weights.cwiseProduct(values), 0.0);
}

}  // namespace

Vector ExampleLosses::working_responses() const {
  return (weights.array() > 0).select(scores - slopes.cwiseQuotient(weights), scores);
}

ExampleLosses apply_loss(const Loss& loss, const Vector& scores, const Vector& targets) {
  const Index n = scores.size();
  require_option(targets.size() == n, "targets", "give one for each score");
  ExampleLosses losses{scores, Vector(n), Vector(n), Vector(n), Vector(n)};
  for (Index i = 0; i < n; ++i) {
    const LossValue at = loss.at(scores[i], targets[i]);
    losses.values[i] = at.value;
    losses.slopes[i] = at.slope;
    losses.curvatures[i] = at.curvature;
    losses.weights[i] = at.weight;
  }
  return losses;
}

LinearObjective::LinearObjective(const Examples& examples, Loss loss, Combination combination)
    : examples_(&examples), loss_(std::move(loss)), combination_(std::move(combination)) {}

// snippet: linear-objective
ExampleLosses LinearObjective::losses(const Vector& coefficients) const {
  return apply_loss(loss_, data().design * coefficients + data().offset, data().target);
}

// The gradient is X' slopes: each example pulls along its own x, as hard as its loss is steep.
Iterate LinearObjective::evaluate(const Vector& coefficients) const {
  const ExampleLosses each = losses(coefficients);
  const Vector pulls = combination_.scale * weighted(data().weights, each.slopes);
  Iterate iterate{.coefficients = coefficients,
                  .value = combination_.scale * weighted(data().weights, each.values).sum(),
                  .gradient = data().design.transpose() * pulls};
  combination_.add_penalty(iterate);
  return iterate;
}

// The Hessian is X' diag(curvatures) X.
Matrix LinearObjective::hessian(const Vector& coefficients, Curvature curvature) const {
  const ExampleLosses each = losses(coefficients);
  const Vector& bends = curvature == Curvature::observed ? each.curvatures : each.weights;
  return combination_.with_penalty(weighted_gram(data().design, weighted(data().weights, bends)));
}
// end snippet

// snippet: batch-gradient
Vector LinearObjective::batch_gradient(const Vector& coefficients, const Indices& batch) const {
  const double share = combination_.scale * double(examples()) / double(batch.size());
  Vector gradient = combination_.penalty_gradient(coefficients);
  for (const Index i : batch) {
    if (data().weights[i] == 0) continue;
    const auto x = data().design.row(i).transpose();
    const double slope = loss_.at(x.dot(coefficients) + data().offset[i], data().target[i]).slope;
    gradient += share * data().weights[i] * slope * x;
  }
  return gradient;
}
// end snippet

}  // namespace linlab
