#include "linlab/resample/penalty_views.h"

#include "linlab/penalty/posterior.h"
#include "linlab/penalty/shrinkage.h"
#include "linlab/resample/learner.h"

namespace linlab {
namespace {

constexpr Range trace_lengths = whole_numbers(0, 100'000);

Value filtered_fit(const Shrinkage& shrinkage, const Vector& factors, const Examples& examples,
                   const Probe* test) {
  const Vector coefficients = shrinkage.coefficients(factors);
  require_finite_coefficients(coefficients);
  const Rule rule = MeanRule{.coefficients = rule_coefficients(examples, coefficients)};
  return Value()
      .with("factors", factors)
      .with("coefficients", coefficients)
      .with("effectiveDf", shrinkage.effective_df(factors))
      .with("rss", shrinkage.rss(factors))
      .with("testError", test != nullptr ? Value(test->mean_squared_error(rule)) : Value());
}

Belief prior_of(const PosteriorOptions& options, Index size) {
  Belief prior{options.prior_mean, options.prior_covariance};
  if (prior.mean.size() == 0) prior.mean.setZero(size);
  if (prior.covariance.size() == 0) {
    prior.covariance.setZero(size, size);
    for (Index j = 0; j < size; ++j) prior.covariance(j, j) = std::pow(options.prior_deviation, 2);
  }
  require_option(prior.mean.size() == size, "priorMean", "give one for each coefficient");
  require_option(prior.covariance.rows() == size && prior.covariance.cols() == size,
                 "priorCovariance", "give a row and a column for each coefficient");
  return prior;
}

}  // namespace

void ShrinkageOptions::describe(Fields& fields) {
  fields.vector("penalties", penalties);
  fields.vector("steps", steps);
  fields.number("stepSize", step_size, positive);
}

Value shrinkage_value(const Design& design, const ShrinkageOptions& options, const Table* test) {
  const Examples& examples = design.examples;
  require_within_limit(options.penalties.size() + options.steps.size() <= 10'000, "steps",
                       "give at most 10,000 steps and penalties");
  const Shrinkage shrinkage(examples);
  const Vector& values = shrinkage.singular_values();
  const double total_weight = examples.weights.sum();
  const double strongest = values.size() > 0 ? values[0] : 1;
  const double step_size = options.step_size.value_or(total_weight / (strongest * strongest));
  const Probe probe = test != nullptr ? Probe::test(design.terms, *test) : Probe();
  const Probe* tested = test != nullptr ? &probe : nullptr;

  Value ridge(Value::Type::list);
  for (const double lambda : options.penalties) {
    non_negative.check("penalties", lambda);
    ridge.push(filtered_fit(shrinkage, shrinkage.ridge_factors(lambda), examples, tested));
  }
  Value descent(Value::Type::list);
  for (const double steps : options.steps) {
    step_counts.check("steps", steps);
    const Vector factors = shrinkage.descent_factors(step_size / total_weight, steps);
    descent.push(filtered_fit(shrinkage, factors, examples, tested));
  }
  return Value()
      .with("singularValues", values)
      .with("directions", Matrix(shrinkage.directions().transpose()))
      .with("stepSize", step_size)
      .with("ridge", std::move(ridge))
      .with("descent", std::move(descent));
}

void CoordinateOptions::describe(Fields& fields) {
  fields.vector("start", start);
  fields.whole("steps", steps, trace_lengths);
}

Value coordinate_trace_value(const Table& table, const Formula& formula, const Model& model,
                             const CoordinateOptions& options) {
  const auto* lasso = std::get_if<Lasso>(&model);
  if (lasso == nullptr) refuse_option("kind", "it must be lasso");
  const Design design = make_design(table, formula, model);
  const Examples& examples = design.examples;
  Vector start = options.start;
  if (start.size() == 0) start.setZero(examples.columns() - (examples.intercept ? 1 : 0));

  Value trace(Value::Type::list);
  design.run([&] {
    ElasticNet solver(examples, gaussian_family, Link::identity, lasso->l2, lasso->stopping);
    for (const auto& [step, record] : solver.trace(lasso->l1 / 2, start, options.steps)) {
      trace.push(Value()
                     .with("step", step)
                     .with("coordinate", record.coordinate)
                     .with("unpenalized", record.unpenalized)
                     .with("threshold", record.threshold)
                     .with("coefficients", record.coefficients));
    }
  });
  return trace;
}

void PosteriorOptions::describe(Fields& fields) {
  fields.number("noise", noise, positive);
  fields.number("priorDeviation", prior_deviation, positive);
  fields.vector("priorMean", prior_mean);
  fields.matrix("priorCovariance", prior_covariance);
  fields.whole("seen", seen, step_counts);
  fields.whole("draws", draws, trace_lengths);
  fields.seed(seed);
}

Value posterior_value(const Design& design, const PosteriorOptions& options, const Table* at) {
  Examples examples = design.examples;
  require_within_limit(examples.columns() <= 200, "features",
                       "a posterior has at most 200 columns");
  for (Index i = 0; i < examples.rows(); ++i) {
    if (options.seen && design.rows.kept[i] >= *options.seen) examples.weights[i] = 0;
  }
  const Belief belief = prior_of(options, examples.columns()).updated(examples, options.noise);
  Value result = Value()
                     .with("mean", belief.mean)
                     .with("covariance", belief.covariance)
                     .with("draws", belief.draw(options.draws, options.seed));
  Vector values;
  Vector variances;
  if (at != nullptr) {
    const Probe probe = Probe::at(design.terms, *at);
    values = probe.values(MeanRule{.coefficients = rule_coefficients(examples, belief.mean)});
    variances = belief.score_variances(examples.intercept ? with_intercept(probe.features)
                                                          : probe.features);
  }
  result.with("values", values).with("meanVariances", variances);
  for (double& variance : variances) variance += options.noise * options.noise;
  return result.with("predictiveVariances", variances);
}

}  // namespace linlab
