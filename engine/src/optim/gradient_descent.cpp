#include "linlab/optim/gradient_descent.h"

#include <cmath>
#include <numeric>

#include "linlab/core/error.h"
#include "linlab/data/random.h"

namespace linlab {

double Schedule::at(Index t) const {
  return power == 0 ? initial : initial / std::pow(1 + double(t) / decay_time, power);
}

// snippet: gradient-descent
void GradientDescent::step() {
  const double alpha = schedule_.at(t_++);
  const Vector next = current().coefficients - alpha * current().gradient;
  move_to(objective().evaluate(next), alpha);
}
// end snippet

ExampleOrder::ExampleOrder(Index examples, Kind kind, std::uint64_t seed)
    : kind_(kind), seed_(seed), cycle_(examples) {
  std::iota(cycle_.begin(), cycle_.end(), 0);
}

ExampleOrder::ExampleOrder(Index examples, Indices cycle)
    : kind_(Kind::listed), cycle_(std::move(cycle)) {
  require_option(!cycle_.empty(), "order", "it must list at least one row");
  for (const Index row : cycle_) {
    require_option(row >= 0 && row < examples, "order", "it lists a row that does not exist");
  }
}

void OrderChoice::describe(Fields& fields, bool is_strict) {
  const char* names = "listed, shuffled, replacement";
  const Value current = cycle ? Value(*cycle) : Value(name_among(names, static_cast<Index>(kind)));
  const Value given = fields.other("order", current, "choice", names);
  if (given.type() == Value::Type::text) {
    kind = static_cast<ExampleOrder::Kind>(position_among(names, given.text(), "order"));
  } else if (!given.is_none()) {
    cycle = given.indices("order");
  }
  const bool is_random = !cycle && kind != ExampleOrder::Kind::listed;
  fields.only_if(is_random || !is_strict, "with a random order").seed(seed);
}

ExampleOrder OrderChoice::over(Index examples) const {
  return cycle ? ExampleOrder(examples, *cycle) : ExampleOrder(examples, kind, seed);
}

Index ExampleOrder::at(std::int64_t position) {
  const Index length = epoch_length();
  if (kind_ == Kind::replacement) return Random(seed_, position).index(length);
  if (kind_ == Kind::shuffled && position / length != shuffled_epoch_) {
    shuffled_epoch_ = position / length;
    cycle_ = Random(seed_, shuffled_epoch_).permutation(length);
  }
  return cycle_[position % length];
}

// A small gradient at the start says nothing about the steps to come, hence the tolerance of -1.
StochasticDescent::StochasticDescent(const Objective& objective, const Vector& start,
                                     Schedule schedule, ExampleOrder order, Index batch_size,
                                     Index first_step)
    : Minimizer(objective, start, -1),
      schedule_(schedule),
      order_(std::move(order)),
      batch_size_(batch_size),
      t_(first_step),
      coefficients_(start) {
  require_option(batch_size >= 1 && batch_size <= objective.examples(), "batchSize",
                 "it must be between 1 and the number of rows");
}

// snippet: stochastic-descent
void StochasticDescent::step() {
  batch_.resize(batch_size_);
  std::int64_t position = std::int64_t{t_} * batch_size_;
  for (Index& example : batch_) example = order_.at(position++);

  const Vector gradient = objective().batch_gradient(coefficients_, batch_);
  const double step_size = schedule_.at(t_++);
  if ((coefficients_ - step_size * gradient).norm() < 1e50) {
    coefficients_ -= step_size * gradient;
  } else {
    finish(Status::diverged);
  }
}
// end snippet

StepRecord StochasticDescent::record() const {
  return {.iterate = objective().evaluate(coefficients_),
          .step_size = batch_.empty() ? 0 : schedule_.at(t_ - 1),
          .batch = batch_};
}

}  // namespace linlab
