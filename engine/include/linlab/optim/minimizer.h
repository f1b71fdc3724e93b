#pragma once

#include "linlab/core/report.h"
#include "linlab/loss/objective.h"

namespace linlab {

/// Where a step ended, and how it got there.
struct StepRecord {
  Iterate iterate;
  double step_size = 0;
  /// The examples that a stochastic step used.
  Indices batch = {};
};

/// What the optimizers share: the current point, and the tests for having finished.
class Minimizer {
 public:
  /// It has converged when the gradient's norm is at most `tolerance`.
  Minimizer(const Objective& objective, const Vector& start, double tolerance);
  virtual ~Minimizer() = default;

  virtual void step() = 0;
  [[nodiscard]] virtual std::optional<Status> outcome() const;
  [[nodiscard]] virtual StepRecord record() const { return {now_, step_size_}; }
  [[nodiscard]] const Iterate& current() const { return now_; }

 protected:
  [[nodiscard]] const Objective& objective() const { return *objective_; }
  /// A step that blows up is not taken, so that no record holds a NaN; the run has diverged.
  void move_to(Iterate next, double step_size);
  void finish(Status status) { finished_ = status; }

 private:
  const Objective* objective_;
  Iterate now_;
  double tolerance_;
  double step_size_ = 0;
  std::optional<Status> finished_;
};

/// False once a value, coefficient or gradient is beyond 1e100 or not a number.
bool is_bounded(const Iterate& iterate);

/// A run cut off at over 1000 times its first value is diverging, though nothing has overflowed.
Status judge_unfinished(double first_value, double last_value);

}  // namespace linlab
