#include "linlab/model/evidence.h"

#include "linlab/assess/influence.h"
#include "linlab/core/linalg.h"
#include "linlab/model/estimate.h"

namespace linlab {
namespace {

void use_hc3(Estimate& estimate, const FittedModel& model, Evidence& evidence) {
  const Index size = estimate.coefficients.size();
  std::optional<Covariance> robust = hc3_covariance(model);
  if (!robust) {
    estimate.report.notes.push_back({.code = "leverage-one"});
    estimate.inference = Inference::none(size);
    evidence.covariance = {};
    return;
  }
  // An exact fit has errors of 0 either way.
  if (evidence.deviance == 0) return;
  estimate.inference =
      infer(estimate.coefficients, robust->deviations(), 1, evidence.freedom(), evidence.level);
  evidence.covariance = std::move(*robust);
}

}  // namespace

void Evidence::describe(Fields& fields) {
  fields.required().number("deviance", deviance);
  fields.required().number("dfResidual", df_residual);
  fields.number("dispersion", dispersion);
  fields.flag("estimatesDispersion", estimates_dispersion);
  fields.number("level", level, fraction);
  fields.matrix("covarianceRoot", covariance.root);
  if (covariance.own.size() > 0 || fields.is_reading()) {
    fields.matrix("covariancePartner", covariance.partner);
    fields.vector("ownVariances", covariance.own);
  }
  fields.required().vector("sketchedOutcomes", sketch.outcomes);
  fields.required().vector("sketchedScores", sketch.scores);
  fields.matrix("sketchedDesign", sketch.design);
}

void add_evidence(Estimate& estimate, const Examples& examples, Evidence evidence, Errors errors) {
  if (estimate.report.status != Status::converged) return;
  const Family& family = family_of(estimate.family.value_or(FamilyKind::gaussian));
  // A quasi-likelihood is not a likelihood.
  if (evidence.estimates_dispersion == family.estimates_dispersion) {
    static_cast<Criteria&>(estimate) =
        information_criteria(examples, family, evidence.deviance, estimate.report.rank.value_or(0));
  }
  if (estimate.inference) {
    evidence.covariance.root.swap(estimate.inference->covariance_root);
    evidence.covariance.own.swap(estimate.inference->own_variances);
  }
  if (errors == Errors::hc3 && evidence.covariance.root.size() > 0) {
    const Link link = std::get<MeanRule>(estimate.rule).link;
    use_hc3(estimate, {&examples, &family, link, estimate.coefficients}, evidence);
  }
  evidence.sketch = Sketch::of(examples);
  estimate.evidence = std::move(evidence);
}

}  // namespace linlab
