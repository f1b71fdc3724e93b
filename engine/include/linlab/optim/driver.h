#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>

#include "linlab/core/error.h"
#include "linlab/core/report.h"

namespace linlab {

/// A state that can take a step. `outcome` is empty while there is more to do.
template <class S>
concept Solver = requires(S& solver, const S& state) {
  solver.step();
  { state.outcome() } -> std::same_as<std::optional<Status>>;
  state.record();
};

/// Which steps a trace keeps, besides the first and the last.
struct Thinning {
  /// Multiples of this; 0 for none.
  Index every = 0;
  /// Or about this many for each power of ten, the powers themselves among them.
  Index per_decade = 0;

  void describe(Fields& fields) {
    static constexpr Range decades = whole_numbers(0, 1000);
    fields.whole("every", every, step_counts);
    fields.whole("perDecade", per_decade, decades);
  }

  [[nodiscard]] bool keeps(Index step) const {
    if (per_decade == 0) return every > 0 && step % every == 0;
    const auto slot = [&](Index t) { return std::floor(double(per_decade) * std::log10(t)); };
    return step == 1 || slot(step) > slot(step - 1);
  }
};

/// Runs any solver, for as many steps at a time as the caller likes, and keeps its trace.
template <Solver S>
class Driver {
 public:
  using Record = decltype(std::declval<const S&>().record());
  struct Entry {
    Index step;
    Record record;
  };

  /// The solver must outlive the driver.
  explicit Driver(S& solver, Thinning thinning = {}, Index first_step = 0)
      : solver_(&solver), thinning_(thinning), step_(first_step) {
    kept_.push_back({step_, solver.record()});
  }

  /// Takes up to `budget` more steps.
  Status advance(Index budget) {
    for (Index taken = 0; taken < budget && !solver_->outcome(); ++taken) {
      solver_->step();
      ++step_;
      if (!thinning_.keeps(step_)) continue;
      require_within_limit(kept_.size() <= 100'000, "trace", "it can keep at most 100,000 steps");
      kept_.push_back({step_, solver_->record()});
    }
    return solver_->outcome().value_or(Status::iteration_limit);
  }

  [[nodiscard]] Index steps() const { return step_; }

  [[nodiscard]] std::vector<Entry> trace() const {
    std::vector<Entry> entries = kept_;
    if (entries.back().step != step_) entries.push_back({step_, solver_->record()});
    return entries;
  }

 private:
  S* solver_;
  Thinning thinning_;
  Index step_;
  std::vector<Entry> kept_;
};

/// Runs a solver to its end or its budget, and writes how that went into the report.
template <Solver S>
void solve(S& solver, Index budget, Report& report) {
  Driver driver(solver);
  report.status = driver.advance(budget);
  report.iterations += driver.steps();
}

}  // namespace linlab
