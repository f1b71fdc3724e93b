#pragma once

#include "linlab/assess/likelihood.h"
#include "linlab/family/family.h"
#include "linlab/model/evidence.h"
#include "linlab/model/rule.h"
#include "linlab/regression/inference.h"
#include "linlab/table/inputs.h"

namespace linlab {

/// What a kind of model makes of a design.
struct Estimate : Criteria {
  Report report;
  /// The intercept first, and for several classes their rows end to end. Empty if it has none.
  Vector coefficients;
  /// How it predicts.
  Rule rule;
  std::optional<Inference> inference;
  /// Of least squares or a GLM, if it has no penalty and has converged.
  std::optional<Evidence> evidence;
  /// Of a model whose mean has a range, and whose loss is a deviance.
  std::optional<FamilyKind> family;
  /// What is particular to the kind, by name: details["rSquared"].number().
  Value details;

  Estimate();
  Estimate(const Estimate& other);
  Estimate(Estimate&& other) noexcept;
  Estimate& operator=(const Estimate& other);
  Estimate& operator=(Estimate&& other) noexcept;
  ~Estimate();
};

/// A model whose mean is the inverse link of one score.
Estimate mean_estimate(const Examples& examples, const Report& report, const Vector& coefficients,
                       std::optional<FamilyKind> family = {}, Link link = Link::identity);

/// A model with a row of coefficients for each score.
Estimate scores_estimate(const Examples& examples, const Report& report, const Matrix& rows,
                         Scheme scheme, bool is_softmax = false);

/// A model that needs no iterations, and has no coefficients.
Estimate rule_estimate(Rule rule);

/// Coefficients as a rule takes them: with an intercept of 0 if the model has none.
Matrix rule_rows(const Examples& examples, const Matrix& rows);
Vector rule_coefficients(const Examples& examples, const Vector& coefficients);

/// A matrix's rows in one vector, and the way back.
Vector end_to_end(const Matrix& rows);
Matrix rows_of(const Vector& end_to_end, Index columns);

void require_finite_coefficients(const Vector& coefficients);

/// Where the loss is one of y - score, an offset is the same as a change of the target.
const Examples& absorb_offset(Examples& examples);

inline constexpr Traits linear_regression{.takes_weights = true, .takes_offset = true};

constexpr Traits sparse_if(bool takes_sparse, Traits traits) {
  traits.takes_sparse = takes_sparse;
  return traits;
}

/// A binomial target may be two classes.
constexpr Traits traits_of(FamilyKind family, std::optional<Link> link = {}) {
  return {
      .target = family == FamilyKind::binomial ? Traits::Target::either : Traits::Target::number,
      .takes_weights = true,
      .takes_offset = true,
      .family = family,
      .link = link};
}

}  // namespace linlab
