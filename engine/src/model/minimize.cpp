#include "linlab/model/minimize.h"

#include "linlab/core/error.h"
#include "linlab/optim/newton.h"

namespace linlab {
namespace {

constexpr int most_shortenings = 8;

bool takes_steps(Method method) { return method == Method::gd || method == Method::sgd; }

std::unique_ptr<Minimizer> make_minimizer(const Posed& posed, const MinimizeOptions& options,
                                          double step_size) {
  const Objective& objective = posed.objective();
  Vector start = options.start;
  if (start.size() == 0) start.setZero(objective.size());
  const Schedule schedule{.initial = step_size,
                          .decay_time = options.decay_time.value_or(1),
                          .power = options.decay_power.value_or(options.decay_time ? 1 : 0)};
  if (options.method == Method::gd) {
    return std::make_unique<GradientDescent>(objective, start, schedule, options.tolerance,
                                             options.first_step);
  }
  if (options.method == Method::sgd) {
    return std::make_unique<StochasticDescent>(objective, start, schedule,
                                               options.order.over(objective.examples()),
                                               options.batch_size, options.first_step);
  }
  if (options.method == Method::irls) {
    const LinearObjective* linear = posed.linear();
    if (linear == nullptr) refuse_option("method", "a softmax has no IRLS");
    return std::make_unique<ReweightedLeastSquares>(*linear, start, options.tolerance);
  }
  const bool is_fisher = options.method == Method::fisher;
  return std::make_unique<Newton>(
      objective, start,
      NewtonOptions{.curvature = is_fisher ? Curvature::expected : Curvature::observed,
                    .line_search = options.line_search,
                    .gradient_tolerance = options.tolerance});
}

Run run_once(const Posed& posed, const MinimizeOptions& options, double step_size) {
  const Thinning even{.every = 1 + (options.max_iterations - 1) / 1000};
  return run_minimizer(*make_minimizer(posed, options, step_size),
                       {.budget = options.max_iterations,
                        .thinning = options.trace.value_or(even),
                        .first_step = options.first_step},
                       [&](const Vector& guess) { return posed.separation(guess); });
}

/// Whether the loss ever rose: above its last value or, where the steps are noisy, its first.
bool has_risen(const Run& run, bool is_noisy) {
  for (Index k = 1; k < count(run.trace); ++k) {
    const double before = run.trace[is_noisy ? 0 : k - 1].record.iterate.value;
    const double rounding = 1e-12 * run.trace[0].record.iterate.value;
    if (run.trace[k].record.iterate.value > before * (1 + 1e-9) + rounding) return true;
  }
  return run.report.status == Status::diverged;
}

bool is_unstable(const Posed& posed, MinimizeOptions options, double step_size, const Run& run) {
  if (has_risen(run, options.method == Method::sgd)) return true;
  const bool is_thinned = count(run.trace) <= options.max_iterations;
  if (options.method == Method::sgd || run.report.status != Status::iteration_limit ||
      !is_thinned) {
    return false;
  }
  // A trace of every second step hides a swing between two points, so look at the next steps too.
  options.start = run.trace.back().record.iterate.coefficients;
  options.first_step = run.report.iterations;
  options.max_iterations = 2;
  options.trace.reset();
  return has_risen(run_once(posed, options, step_size), false);
}

}  // namespace

void MinimizeOptions::describe(Fields& fields) {
  static constexpr Range first_steps = whole_numbers(0, 1e9);
  fields.choice("method", method, "gd, sgd, newton, fisher, irls");
  fields.vector("start", start);
  fields.whole("maxIterations", max_iterations, step_counts);
  fields.only_if(method != Method::sgd, "without sgd, which always takes all its steps")
      .number("tolerance", tolerance, non_negative);
  const char* needs = "with gd or sgd";
  fields.only_if(takes_steps(method), needs).number("stepSize", step_size, positive);
  fields.only_if(takes_steps(method), needs).number("decayTime", decay_time, positive);
  fields.only_if(takes_steps(method), needs).number("decayPower", decay_power, non_negative);
  fields.only_if(method == Method::sgd, "with sgd").whole("batchSize", batch_size, batch_sizes);
  if (method == Method::sgd) order.describe(fields, false);
  fields.only_if(method == Method::newton || method == Method::fisher, "with newton or fisher")
      .flag("lineSearch", line_search);
  describe_part(fields, "trace", trace);
  fields.whole("firstStep", first_step, first_steps);
}

Run minimize(const Posed& posed, const MinimizeOptions& options) {
  if (options.step_size || !takes_steps(options.method)) {
    return run_once(posed, options, options.step_size.value_or(0));
  }
  double step_size = default_step_size(posed.objective());
  Run run = run_once(posed, options, step_size);
  const bool is_noisy = options.method == Method::sgd;
  // Noise, or a corner in the loss, makes a sound run rise too.
  const bool is_smooth = !is_noisy && posed.problem().loss.kind != LossChoice::Kind::absolute;
  const Status status = run.report.status;
  const bool is_suspect =
      status == Status::diverged || (is_smooth && status == Status::iteration_limit);
  if (!options.must_fall && !is_suspect) return run;
  for (int tries = 0; tries < most_shortenings && is_unstable(posed, options, step_size, run);
       ++tries) {
    step_size /= 4;
    run = run_once(posed, options, step_size);
  }
  return run;
}

}  // namespace linlab
