#include "linlab/loss/linear_objective.h"

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"

namespace linlab {
namespace {

ExampleLosses room_for(const Vector& scores) {
  const Index n = scores.size();
  return {scores, Vector(n), Vector(n), Vector(n), Vector(n)};
}

/// Works out the losses of some rows from their scores.
void fill_losses(const Loss& loss, const Vector& targets, Index first, Index size,
                 ExampleLosses& each) {
  const LossRows rows{size,
                      &each.scores[first],
                      &targets[first],
                      &each.values[first],
                      &each.slopes[first],
                      &each.curvatures[first]};
  if (loss.in_bulk != nullptr && loss.in_bulk(rows)) {
    each.weights.segment(first, size) = each.curvatures.segment(first, size);
    return;
  }
  for (Index i = first; i < first + size; ++i) {
    const LossValue at = loss.at(each.scores[i], targets[i]);
    each.values[i] = at.value;
    each.slopes[i] = at.slope;
    each.curvatures[i] = at.curvature;
    each.weights[i] = at.weight;
  }
}

}  // namespace

Vector ExampleLosses::working_responses() const {
  return (weights.array() > 0).select(scores - slopes.cwiseQuotient(weights), scores);
}

ExampleLosses apply_loss(const Loss& loss, const Vector& scores, const Vector& targets) {
  require_option(targets.size() == scores.size(), "targets", "give one for each score");
  ExampleLosses losses = room_for(scores);
  if (scores.size() > 0) fill_losses(loss, targets, 0, scores.size(), losses);
  return losses;
}

LinearObjective::LinearObjective(const Examples& examples, Loss loss, Combination combination,
                                 Matrix map)
    : examples_(&examples),
      loss_(std::move(loss)),
      combination_(std::move(combination)),
      map_(std::move(map)),
      each_(room_for(examples.offset)) {}

Vector LinearObjective::mapped(const Vector& coefficients) const {
  return map_.size() > 0 ? map_ * coefficients : coefficients;
}

Vector LinearObjective::unmapped(const Vector& gradient) const {
  return map_.size() > 0 ? map_.transpose() * gradient : gradient;
}

Matrix LinearObjective::design() const {
  return map_.size() > 0 ? product(data().design, map_) : expanded(data().design, data().sparse);
}

void LinearObjective::rescale(double factor) {
  combination_.scale *= factor;
  combination_.penalty *= factor;
}

const ExampleLosses& LinearObjective::losses(const Vector& coefficients) const {
  visit(mapped(coefficients));
  return each_;
}

const Vector& LinearObjective::summed_gradient(const Vector& coefficients) const {
  visit(mapped(coefficients));
  return sums_.gradient;
}

Iterate LinearObjective::evaluate(const Vector& coefficients) const {
  visit(mapped(coefficients));
  Iterate iterate{.coefficients = coefficients,
                  .value = combination_.scale * sums_.value,
                  .gradient = combination_.scale * unmapped(sums_.gradient)};
  combination_.add_penalty(iterate);
  return iterate;
}

void LinearObjective::visit_sparse(const Vector& coefficients) const {
  each_.scores += data().times(coefficients);
  fill_losses(loss_, data().target, 0, examples(), each_);
  sums_.value = weigh(data().weights, each_.values).sum;
  sums_.gradient = data().transposed_times(weigh(data().weights, each_.slopes).each);
}

// snippet: linear-objective
// The gradient is X' slopes: each example pulls along its own x, as hard as its loss is steep.
// The rows are taken in blocks, so that each is still in the cache for its second use.
void LinearObjective::visit(const Vector& coefficients) const {
  if (sums_.coefficients.size() > 0 && sums_.coefficients == coefficients) return;
  sums_ = {.coefficients = coefficients, .value = 0, .gradient = Vector::Zero(data().columns())};
  each_.scores = data().offset;
  if (!data().sparse.empty()) return visit_sparse(coefficients);
  constexpr Index block_rows = 4096;
  for (Index first = 0; first < examples(); first += block_rows) {
    const Index rows = std::min(block_rows, examples() - first);
    const auto x = data().design.middleRows(first, rows);
    const auto w = data().weights.segment(first, rows);
    add_times(x, coefficients, each_.scores.segment(first, rows));
    fill_losses(loss_, data().target, first, rows, each_);
    sums_.value += weigh(w, each_.values.segment(first, rows)).sum;
    add_transposed_times(x, weigh(w, each_.slopes.segment(first, rows)).each, sums_.gradient);
  }
}

// The Hessian is X' diag(curvatures) X.
Matrix LinearObjective::hessian(const Vector& coefficients, Curvature curvature) const {
  const ExampleLosses& each = losses(coefficients);
  const Vector& bends = curvature == Curvature::observed ? each.curvatures : each.weights;
  Matrix sums = weighted_gram(data().design, data().sparse, weigh(data().weights, bends).each);
  if (map_.size() > 0) sums = cross_product(map_, product(sums, map_));
  return combination_.with_penalty(sums);
}
// end snippet

// snippet: batch-gradient
Vector LinearObjective::batch_gradient(const Vector& coefficients, const Indices& batch) const {
  const double share = combination_.scale * double(examples()) / double(batch.size());
  const Vector theta = mapped(coefficients);
  const Matrix& x = data().design;
  Vector gradient = Vector::Zero(theta.size());
  for (const Index i : batch) {
    if (data().weights[i] == 0) continue;
    double score = 0;
    for (Index j = 0; j < x.cols(); ++j) score += x(i, j) * theta[j];
    const double slope = loss_.at(score + data().offset[i], data().target[i]).slope;
    const double pull = share * data().weights[i] * slope;
    for (Index j = 0; j < x.cols(); ++j) gradient[j] += pull * x(i, j);
  }
  if (map_.size() > 0) gradient = unmapped(gradient);
  if (combination_.penalty.size() > 0) gradient += combination_.penalty_gradient(coefficients);
  return gradient;
}
// end snippet

}  // namespace linlab
