#include "linlab/model/fit.h"

#include "linlab/core/linalg.h"
#include "linlab/data/random.h"
#include "linlab/model/listing.h"
#include "linlab/regression/refinement.h"

namespace linlab {
namespace {

/// A random sum of the columns that were left out, less the same sum made from the others.
Vector find_null_direction(Examples& examples) {
  const Vector no_penalty = Vector::Zero(examples.columns());
  const Factor factor = factor_design(examples, no_penalty);
  const Vector peaks = examples.peaks();
  Random random(1);
  Vector multiples = no_penalty;
  for (const Indices& set : factor.dependent_sets) {
    multiples[set.back()] = random.uniform(0.5, 1) * unit_scale(peaks[set.back()]);
  }
  examples.offset.setZero();
  examples.target = examples.times(multiples);
  multiples -= refine_least_squares(examples, no_penalty, factor).coefficients;
  return multiples;
}

}  // namespace

void Fit::describe_predictor(Fields& fields) {
  describe_rule(fields, rule);
  terms.describe(fields);
  if (null_direction.size() > 0 || fields.is_reading()) {
    fields.vector("nullDirection", null_direction);
  }
  if (!family && !fields.is_reading()) return;
  const auto current = static_cast<Index>(family.value_or(FamilyKind::gaussian));
  const auto chosen = fields.choose("family", current, family_names);
  if (chosen) family = static_cast<FamilyKind>(*chosen);
}

void Fit::describe(Fields& fields) {
  report.describe(fields);
  if (coefficients.size() > 0 || fields.is_reading()) {
    const Value given = fields.other("coefficients", coefficients);
    if (given.type() == Value::Type::list || given.type() == Value::Type::matrix) {
      coefficients = end_to_end(given.matrix("coefficients"));
    } else if (!given.is_none()) {
      coefficients = given.vector("coefficients");
    }
  }
  fields.names("terms", names);
  describe_predictor(fields);
  if (evidence || fields.is_reading()) describe_part(fields, "evidence", evidence);
  const Value options = fields.required().other("model", options_of(model));
  if (!options.is_none()) model = model_from(options);
}

Design make_design(const Table& table, const Formula& formula, const Model& model) {
  check_options(model);
  return make_design(table, formula, inputs_of(model), sparse_if(false, traits_of(model)));
}

Fit fit_design(Design design, const Model& model) {
  Fit fit{{}, {}, model, design.terms.names()};
  design.run([&] { static_cast<Estimate&>(fit) = estimate(model, design.examples); });
  if (fit.report.has_note("rank-deficient")) {
    fit.null_direction = find_null_direction(design.examples);
  }
  design.annotate(fit.report);
  fit.terms = std::move(design.terms);
  return fit;
}

Fit fit(const Table& table, const Formula& formula, const Model& model) {
  check_options(model);
  return fit_design(make_design(table, formula, inputs_of(model), traits_of(model)), model);
}

Value fit_value(const Fit& fit) {
  Value value = to_record(fit);
  if (const auto& inference = fit.inference) {
    value.with("standardErrors", inference->standard_errors)
        .with("statistics", inference->statistics)
        .with("pValues", inference->p_values)
        .with("lower", inference->lower)
        .with("upper", inference->upper)
        .with("logLikelihood", fit.log_likelihood)
        .with("aic", fit.aic)
        .with("bic", fit.bic);
  }
  if (fit.terms.outline.text) value.with("parts", parts_value(fit.terms));
  value.merge(fit.details);
  return value;
}

}  // namespace linlab
