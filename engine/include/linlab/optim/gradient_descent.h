#pragma once

#include <cstdint>

#include "linlab/optim/minimizer.h"

namespace linlab {

/// The step size at update t = 0, 1, ...: initial / (1 + t / decay_time)^power.
struct Schedule {
  double initial;
  double decay_time = 1;
  double power = 0;

  [[nodiscard]] double at(Index t) const;
};

/// Repeats theta <- theta - alpha_t gradient. On a loss with kinks it is the subgradient method.
class GradientDescent final : public Minimizer {
 public:
  GradientDescent(const Objective& objective, const Vector& start, Schedule schedule,
                  double tolerance = 0, Index first_step = 0)
      : Minimizer(objective, start, tolerance), schedule_(schedule), t_(first_step) {}

  void step() override;

 private:
  Schedule schedule_;
  Index t_;
};

/// Which example comes next: a pure function of the position, so a run resumes anywhere.
class ExampleOrder {
 public:
  enum class Kind { listed, shuffled, replacement };

  ExampleOrder(Index examples, Kind kind, std::uint64_t seed = 1);
  /// Cycles through the given examples.
  ExampleOrder(Index examples, Indices cycle);

  Index at(std::int64_t position);
  [[nodiscard]] Index epoch_length() const { return count(cycle_); }

 private:
  Kind kind_;
  std::uint64_t seed_ = 0;
  Indices cycle_;
  std::int64_t shuffled_epoch_ = -1;
};

/// An order as a caller asks for it: by its kind, or as a cycle of examples.
struct OrderChoice {
  ExampleOrder::Kind kind = ExampleOrder::Kind::listed;
  std::optional<Indices> cycle;
  std::uint64_t seed = 1;

  /// The fields `order` and `seed`. A strict one refuses a seed that it would not use.
  void describe(Fields& fields, bool is_strict);
  [[nodiscard]] ExampleOrder over(Index examples) const;
};

/// Gradient descent on a few examples at a time. A step never touches the other examples: the
/// whole objective is evaluated only for a record.
class StochasticDescent final : public Minimizer {
 public:
  StochasticDescent(const Objective& objective, const Vector& start, Schedule schedule,
                    ExampleOrder order, Index batch_size = 1, Index first_step = 0);

  void step() override;
  [[nodiscard]] StepRecord record() const override;

 private:
  Schedule schedule_;
  ExampleOrder order_;
  Index batch_size_;
  Index t_;
  Vector coefficients_;
  Indices batch_;
};

}  // namespace linlab
