#include "linlab/classify/perceptron.h"

#include <cmath>

#include "linlab/core/error.h"

namespace linlab {

// snippet: perceptron
PerceptronTask binary_task(const Examples& examples, Ties ties) {
  const auto judge = [&examples, ties](const Vector& weights, Index i) {
    const auto x = examples.design.row(i).transpose();
    const double sign = examples.target[i] > 0 ? 1 : -1;
    const double score = weights.dot(x);
    const bool says_positive = score > 0 || (score == 0 && (ties == Ties::positive || sign < 0));
    Verdict verdict{.predicted = {says_positive ? 1 : 0}, .margin = sign * score};
    if (says_positive != (sign > 0)) verdict.correction = sign * x;
    return verdict;
  };
  const auto differences = [&examples] {
    return Halfspaces::of(examples.signs().asDiagonal() * examples.design);
  };
  return {examples.rows(), examples.columns(), judge, differences};
}

void Perceptron::step() {
  if (t_ % epoch_length() == 0) mistakes_by_epoch_.push_back(0);
  const Index example = order_.at(t_++);
  now_.example = example;
  now_.verdict = task_.judge(now_.weights, example);
  const bool is_mistake = now_.verdict.correction.size() > 0;
  if (is_mistake) {
    now_.weights += options_.step_size * now_.verdict.correction;
    ++now_.mistakes;
    ++mistakes_by_epoch_.back();
  }
  count_survival(is_mistake);
}
// end snippet

// snippet: perceptron-average
void Perceptron::count_survival(bool changed) {
  total_ += now_.weights;  // A vector that lasts c steps is added c times.
  if (!options_.keep_survivors) return;
  if (changed || survivors_.empty()) {
    require_within_limit(count(survivors_) < 5'000'000 / task_.size, "epochs",
                         "voting can keep at most 5 million coefficients");
    survivors_.push_back({.weights = now_.weights});
  }
  ++survivors_.back().lifetime;
}

PerceptronRecord Perceptron::record() const {
  PerceptronRecord record = now_;
  record.average = t_ == 0 ? now_.weights : total_ / double(t_);
  return record;
}
// end snippet

PerceptronTask multiclass_task(const Examples& examples, Index classes, Ties ties) {
  const Index p = examples.columns();
  const auto judge = [&examples, classes, p, ties](const Vector& weights, Index i) {
    const Vector x = examples.design.row(i);
    const auto score = [&](Index k) { return weights.segment(k * p, p).dot(x); };
    const Index truth = examples.label(i);
    Index rival = truth == 0 ? 1 : 0;
    for (Index k = rival + 1; k < classes; ++k) {
      if (k != truth && score(k) >= score(rival)) rival = k;
    }
    const double margin = score(truth) - score(rival);
    if (margin > 0 || (margin == 0 && ties == Ties::positive && truth > rival)) {
      return Verdict{.predicted = {truth}, .margin = margin};
    }
    Vector correction = Vector::Zero(classes * p);
    correction.segment(truth * p, p) = x;
    correction.segment(rival * p, p) = -x;
    return Verdict{.predicted = {rival}, .margin = margin, .correction = correction};
  };
  const auto differences = [&examples, classes] {
    Indices labels(examples.rows());
    for (Index i = 0; i < examples.rows(); ++i) labels[i] = examples.label(i);
    return Halfspaces::of_classes(examples.design, labels, classes);
  };
  return {examples.rows(), classes * p, judge, differences};
}

Perceptron::Perceptron(PerceptronTask task, ExampleOrder order, PerceptronOptions options)
    : task_(std::move(task)),
      order_(std::move(order)),
      options_(std::move(options)),
      total_(Vector::Zero(task_.size)) {
  now_.weights = options_.start.size() > 0 ? options_.start : total_;
  require_option(now_.weights.size() == task_.size, "start", "give one value for each coefficient");
}

bool Perceptron::has_had_clean_epoch() const {
  const Index whole_epochs = t_ / epoch_length();
  return whole_epochs > 0 && mistakes_by_epoch_[whole_epochs - 1] == 0;
}

std::optional<Status> Perceptron::outcome() const {
  if (has_had_clean_epoch() && !options_.runs_on) return Status::converged;
  return std::nullopt;
}

MistakeBound mistake_bound(const PerceptronTask& task) {
  require_within_limit(task.size <= most_columns, "features", "the limit is 2,000 coefficients");
  const Halfspaces differences = task.differences();
  MistakeBound bound{.radius = differences.longest_normal(), .widest = {}, .mistakes = {}};
  if (differences.size > 0) bound.widest = widest_direction(differences);
  if (bound.widest) bound.mistakes = std::pow(bound.radius / bound.widest->margin, 2);
  return bound;
}

}  // namespace linlab
