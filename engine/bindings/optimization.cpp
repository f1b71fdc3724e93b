#include "expose.h"
#include "linlab/core/error.h"
#include "linlab/model/minimize.h"
#include "linlab/optim/spectrum.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

using Work = Value (*)(const Design& design, const Posed& posed, Options& options);

/// Poses the option `problem` on its table, and hands it to `work`.
Value with_problem(Options& options, Work work) {
  Options given = options.child("problem");
  const auto problem = given.read<Problem>();
  const Design design = read_design(given, problem.traits());
  Value result;
  design.run([&] { result = work(design, Posed(design.examples, problem), options); });
  return result;
}

template <Work Chosen>
Value on_problem(Options& options) {
  return with_problem(options, Chosen);
}

/// The option `key`, or zeros.
Vector read_point(Options& options, const char* key, const Posed& posed) {
  const Index size = posed.objective().size();
  return options.has(key) ? options.vector(key, size) : Vector::Zero(size);
}

Value losses_value(const ExampleLosses& each) {
  return Value()
      .with("scores", each.scores)
      .with("losses", each.values)
      .with("slopes", each.slopes)
      .with("curvatures", each.curvatures)
      .with("weights", each.weights)
      .with("workingResponses", each.working_responses());
}

Value apply_to_scores(Options& options) {
  const Vector scores = options.vector("scores");
  const Loss loss = options.read<LossChoice>().make();
  return losses_value(apply_loss(loss, scores, options.vector("targets", scores.size())));
}

Value evaluate_at(const Design& /*design*/, const Posed& posed, Options& options) {
  const Vector at = read_point(options, "coefficients", posed);
  const Iterate iterate = posed.objective().evaluate(at);
  const LinearObjective* linear = posed.linear();
  return losses_value(linear != nullptr ? linear->losses(at) : ExampleLosses{})
      .with("value", iterate.value)
      .with("gradient", iterate.gradient)
      .with("hessian", posed.objective().hessian(at, Curvature::observed));
}

Value evaluate_surface(const Design& /*design*/, const Posed& posed, Options& options) {
  const Index size = posed.objective().size();
  require_option(size >= 2, "features", "a surface needs two coefficients");
  const auto direction = [&](const char* key, Index axis) -> Vector {
    return options.has(key) ? options.vector(key, size) : Vector::Unit(size, axis);
  };
  const Vector xs = read_axis(options, "x");
  const Vector ys = read_axis(options, "y");
  const Matrix values = slice(posed.objective(), read_point(options, "origin", posed),
                              direction("across", size - 2), direction("up", size - 1), xs, ys);
  return Value().with("xs", xs).with("ys", ys).with("values",
                                                    {end_to_end(values), Value::Type::buffer});
}

Value step_value(const Driver<Minimizer>::Entry& entry) {
  const Iterate& iterate = entry.record.iterate;
  return Value()
      .with("step", entry.step)
      .with("coefficients", iterate.coefficients)
      .with("value", iterate.value)
      .with("gradient", iterate.gradient)
      .with("gradientNorm", iterate.gradient.norm())
      .with("stepSize", entry.record.step_size)
      .with("batch", entry.record.batch);
}

Value end_value(const Design& design, Report report, const Vector& coefficients, double value) {
  design.annotate(report);
  return to_record(report).with("coefficients", coefficients).with("value", value);
}

Value run_optimizer(const Design& design, const Posed& posed, Options& options) {
  const auto chosen = options.read<MinimizeOptions>();
  options.refuse_unknown();
  const Run run = minimize(posed, chosen);
  const Iterate& last = run.trace.back().record.iterate;
  return end_value(design, run.report, last.coefficients, last.value)
      .with("trace", list_of(run.trace, step_value));
}

Value find_optimum(const Design& design, const Posed& posed, Options& /*options*/) {
  const Optimum found = optimum(posed);
  return end_value(design, found.report, found.coefficients, found.value);
}

Value describe_spectrum(Options& options) {
  const Spectrum found = spectrum(options.matrix("matrix"));
  return Value()
      .with("values", found.eigen.values)
      .with("vectors", Matrix(found.eigen.vectors.transpose()))
      .with("conditionNumber", found.condition_number)
      .with("stepLimit", found.step_limit)
      .with("bestStep", found.best_step)
      .with("bestRate", found.best_rate);
}

Value forecast_descent(const Design& /*design*/, const Posed& posed, Options& options) {
  require_option(posed.problem().loss.kind == LossChoice::Kind::squared, "loss",
                 "only the squared loss has a closed form");
  const Objective& objective = posed.objective();
  const QuadraticDescent descent(objective, read_point(options, "start", posed),
                                 options.positive("stepSize", default_step_size(objective)));
  Value trace(Value::Type::list);
  for (const double step : options.has("steps") ? options.vector("steps") : Vector()) {
    require_option(step >= 0 && step == std::floor(step), "steps", "each must be a whole number");
    trace.push(Value()
                   .with("step", step)
                   .with("coefficients", descent.coefficients(step))
                   .with("errors", descent.errors(step))
                   .with("gap", descent.gap(step)));
  }
  return Value()
      .with("factors", descent.factors())
      .with("optimum", descent.optimum())
      .with("stepsNeeded", descent.steps_until(options.positive("ratio", 1e-10)))
      .with("trace", std::move(trace));
}

}  // namespace

void expose_optimization() {
  expose("loss", apply_to_scores);
  expose("evaluate", on_problem<evaluate_at>);
  expose("surface", on_problem<evaluate_surface>);
  expose("minimize", on_problem<run_optimizer>);
  expose("optimum", on_problem<find_optimum>);
  expose("spectrum", describe_spectrum);
  expose("forecast", on_problem<forecast_descent>);
}

}  // namespace linlab::bindings
