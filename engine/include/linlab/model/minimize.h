#pragma once

#include "linlab/model/problem.h"
#include "linlab/optim/gradient_descent.h"
#include "linlab/optim/run.h"

namespace linlab {

enum class Method { gd, sgd, newton, fisher, irls };

inline constexpr Range batch_sizes = whole_numbers(1, most_cells);

struct MinimizeOptions {
  Method method = Method::gd;
  /// Zero if empty.
  Vector start = {};
  Index max_iterations = 100;
  /// On the gradient's norm.
  double tolerance = 1e-10;
  /// Update t takes step_size / (1 + t / decay_time)^decay_power. The default, 1 / lambda_max,
  /// suits the curvature at 0. A run that it takes uphill is tried again with a shorter one.
  std::optional<double> step_size;
  std::optional<double> decay_time;
  std::optional<double> decay_power;
  Index batch_size = 1;
  OrderChoice order = {};
  bool line_search = true;
  /// By default at most 1,000 evenly spaced steps.
  std::optional<Thinning> trace;
  /// Where a run resumes.
  Index first_step = 0;
  /// Whether a rise on the way shortens the default step too, though the run recovers from it.
  bool must_fall = false;

  void describe(Fields& fields);
};

Run minimize(const Posed& posed, const MinimizeOptions& options);

}  // namespace linlab
