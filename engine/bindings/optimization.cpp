#include "expose.h"
#include "linlab/core/error.h"
#include "linlab/optim/newton.h"
#include "linlab/optim/run.h"
#include "linlab/optim/spectrum.h"
#include "problem.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

Result losses_to_js(const ExampleLosses& each) {
  return Result()
      .with("scores", each.scores)
      .with("losses", each.values)
      .with("slopes", each.slopes)
      .with("curvatures", each.curvatures)
      .with("weights", each.weights)
      .with("workingResponses", each.working_responses());
}

Result apply_to_scores(const val& /*table*/, Options& options) {
  const Vector scores = options.vector("scores");
  return losses_to_js(
      apply_loss(read_loss(options), scores, options.vector("targets", scores.size())));
}

Result evaluate_at(const val& table, Options& options) {
  const Problem problem(table, options.child("problem"));
  const Vector at = problem.point(options, "coefficients");
  const Iterate iterate = problem.objective().evaluate(at);
  const LinearObjective* linear = problem.linear();
  return losses_to_js(linear != nullptr ? linear->losses(at) : ExampleLosses{})
      .with("value", iterate.value)
      .with("gradient", iterate.gradient)
      .with("hessian", problem.objective().hessian(at, Curvature::observed));
}

Result evaluate_surface(const val& table, Options& options) {
  const Problem problem(table, options.child("problem"));
  const Index size = problem.objective().size();
  require_option(size >= 2, "features", "a surface needs two coefficients");
  const auto direction = [&](const char* key, Index axis) -> Vector {
    return options.has(key) ? options.vector(key, size) : Vector::Unit(size, axis);
  };
  const Vector xs = read_axis(options, "x");
  const Vector ys = read_axis(options, "y");
  const Matrix values = slice(problem.objective(), problem.point(options, "origin"),
                              direction("across", size - 2), direction("up", size - 1), xs, ys);
  const Matrix by_row = values.transpose().reshaped();
  return Result().with("xs", xs).with("ys", ys).with("values", typed_columns(by_row)[0]);
}

Schedule read_schedule(Options& options, const Objective& objective) {
  const bool is_given = options.has("stepSize");
  return {.initial = is_given ? options.positive("stepSize") : default_step_size(objective),
          .decay_time = options.positive("decayTime", 1),
          .power = options.non_negative("decayPower", options.has("decayTime") ? 1 : 0)};
}

std::unique_ptr<Minimizer> read_minimizer(Options& options, const Problem& problem,
                                          Index first_step) {
  enum class Method : std::uint8_t { gd, sgd, newton, fisher, irls };
  using enum Method;
  const auto method = options.choice<Method>(
      "method", {{"gd", gd}, {"sgd", sgd}, {"newton", newton}, {"fisher", fisher}, {"irls", irls}});
  const Objective& objective = problem.objective();
  const Vector start = problem.point(options, "start");
  if (method == sgd) {
    return std::make_unique<StochasticDescent>(
        objective, start, read_schedule(options, objective),
        read_order(options, objective.examples()),
        options.whole("batchSize", 1, objective.examples(), 1), first_step);
  }
  const double tolerance = options.non_negative("tolerance", 1e-10);
  if (method == gd) {
    return std::make_unique<GradientDescent>(objective, start, read_schedule(options, objective),
                                             tolerance, first_step);
  }
  if (method == irls) {
    const LinearObjective* linear = problem.linear();
    if (linear == nullptr) throw BadOption{.name = "method", .reason = "a softmax has no IRLS"};
    return std::make_unique<ReweightedLeastSquares>(*linear, start, tolerance);
  }
  return std::make_unique<Newton>(
      objective, start,
      NewtonOptions{.curvature = method == fisher ? Curvature::expected : Curvature::observed,
                    .line_search = options.flag("lineSearch", true),
                    .gradient_tolerance = tolerance});
}

val step_to_js(const Driver<Minimizer>::Entry& entry) {
  const Iterate& iterate = entry.record.iterate;
  return Result()
      .with("step", entry.step)
      .with("coefficients", iterate.coefficients)
      .with("value", iterate.value)
      .with("gradient", iterate.gradient)
      .with("gradientNorm", iterate.gradient.norm())
      .with("stepSize", entry.record.step_size)
      .with("batch", entry.record.batch)
      .done();
}

Result minimize(const val& table, Options& options) {
  const Problem problem(table, options.child("problem"));
  const Index budget = options.whole("maxIterations", 0, most_steps, 100);
  const RunOptions chosen{.budget = budget,
                          .thinning = read_thinning(options, {.every = 1 + (budget - 1) / 1000}),
                          .first_step = options.whole("firstStep", 0, 1'000'000'000, 0)};
  const auto minimizer = read_minimizer(options, problem, chosen.first_step);
  options.refuse_unknown();
  const Run run = run_minimizer(*minimizer, chosen,
                                [&](const Vector& guess) { return problem.separation(guess); });
  const Iterate& last = run.trace.back().record.iterate;
  return Result(run.report)
      .with("coefficients", last.coefficients)
      .with("value", last.value)
      .with("trace", list_of(run.trace, step_to_js));
}

Result describe_spectrum(const val& /*table*/, Options& options) {
  const Spectrum found = spectrum(options.matrix("matrix"));
  return Result()
      .with("values", found.eigen.values)
      .with("vectors", Matrix(found.eigen.vectors.transpose()))
      .with("conditionNumber", found.condition_number)
      .with("stepLimit", found.step_limit)
      .with("bestStep", found.best_step)
      .with("bestRate", found.best_rate);
}

Result forecast_descent(const val& table, Options& options) {
  require_option(options.child("problem").text("loss") == "squared", "loss",
                 "only the squared loss has a closed form");
  const Problem problem(table, options.child("problem"));
  const Objective& objective = problem.objective();
  const QuadraticDescent descent(objective, problem.point(options, "start"),
                                 options.positive("stepSize", default_step_size(objective)));
  val trace = val::array();
  for (const double step : options.has("steps") ? options.vector("steps") : Vector()) {
    require_option(step >= 0 && step == std::floor(step), "steps", "each must be a whole number");
    Result entry;
    entry.with("step", step).with("coefficients", descent.coefficients(step));
    entry.with("errors", descent.errors(step)).with("gap", descent.gap(step));
    trace.call<void>("push", entry.done());
  }
  return Result()
      .with("factors", descent.factors())
      .with("optimum", descent.optimum())
      .with("stepsNeeded", descent.steps_until(options.positive("ratio", 1e-10)))
      .with("trace", trace);
}

}  // namespace

void expose_optimization() {
  expose("loss", apply_to_scores);
  expose("evaluate", evaluate_at);
  expose("surface", evaluate_surface);
  expose("minimize", minimize);
  expose("spectrum", describe_spectrum);
  expose("forecast", forecast_descent);
}

}  // namespace linlab::bindings
