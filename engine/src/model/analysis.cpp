#include "linlab/model/analysis.h"

#include "linlab/core/error.h"
#include "linlab/data/statistics.h"

namespace linlab {
namespace {

FamilyKind family_or_gaussian(const Fit& fit) { return fit.family.value_or(FamilyKind::gaussian); }

Link fitted_link(const Fit& fit) { return std::get<MeanRule>(fit.rule).link; }

}  // namespace

const Evidence& evidence_of(const Fit& fit, const char* name) {
  if (!fit.evidence) {
    refuse_option(name, fit.report.status == Status::converged
                            ? "this needs an ols or glm fit with no penalty"
                            : "it did not converge, so it is no estimate");
  }
  const Evidence& evidence = *fit.evidence;
  const Sketch& sketch = evidence.sketch;
  const auto& [root, partner, own] = evidence.covariance;
  const Index size = fit.coefficients.size();
  const auto fits = [&](const Matrix& part, Index side) {
    return part.size() == 0 || side == size;
  };
  require_option(std::holds_alternative<MeanRule>(fit.rule) && sketch.outcomes.size() == 4 &&
                     fits(sketch.design, sketch.design.cols()) &&
                     sketch.design.rows() <= sketch.scores.size() && fits(root, root.rows()) &&
                     fits(partner, partner.rows()) &&
                     (partner.size() == 0 || partner.cols() == root.cols()) &&
                     (own.size() == 0 || own.size() == size),
                 name, "it must be a fit as the engine returned it");
  return evidence;
}

Influence influence(const Fit& fit, const Table& table) {
  const Evidence& evidence = evidence_of(fit);
  const Design design = design_of(fit.terms, table, traits_of(fit.model).takes_sparse);
  const Indices weighted = positive_entries(design.examples.weights);
  const Examples examples = design.examples.subset(weighted);
  if (examples.columns() != fit.coefficients.size() ||
      !evidence.sketch.is_same_fit(Sketch::of(examples))) {
    refuse("different-rows", "columns", "they are not the rows that the model was fitted to");
  }
  const FittedModel model{&examples, &family_of(family_or_gaussian(fit)), fitted_link(fit),
                          fit.coefficients, evidence.estimates_dispersion};
  Influence found{row_influence(model, evidence.dispersion), weighted};
  for (Index& row : found.rows) row = design.rows.kept[row];
  return found;
}

Vector vif(const Fit& fit, const Table& table) {
  return variance_inflation(design_of(fit.terms, table, true).examples);
}

NestedTest anova(const Fit& smaller, const Fit& larger) {
  const Evidence& less = evidence_of(smaller, "smaller");
  const Evidence& more = evidence_of(larger, "larger");
  if (family_or_gaussian(smaller) != family_or_gaussian(larger) ||
      fitted_link(smaller) != fitted_link(larger)) {
    refuse("not-nested", "smaller", "the models are not nested: their families or links differ");
  }
  if (!more.sketch.has_same_outcomes(less.sketch)) {
    refuse("different-rows", "smaller",
           "the models were fitted to different rows, targets or weights; a missing cell drops a "
           "row only from a model that uses its column");
  }
  const double df = less.df_residual - more.df_residual;
  if (df < 0 && less.sketch.contains(more.sketch)) {
    refuse("not-nested", "smaller", "it is the larger of these nested models; give it second");
  }
  const double drop = less.deviance - more.deviance;
  if (df < 0 || drop < -1e-8 * (more.deviance + 1) || !more.sketch.contains(less.sketch)) {
    refuse("not-nested", "smaller",
           "the models are not nested: no coefficients of the second give the first");
  }
  if (df == 0) {
    refuse("not-nested", "larger", "it adds no independent column to the model nested in it");
  }
  if (!more.estimates_dispersion) return chi_squared_test(drop, df);
  return f_test(drop, df, more.dispersion, more.df_residual);
}

Value influence_value(const Influence& found) {
  return Value()
      .with("rows", found.rows)
      .with("fitted", found.fitted)
      .with("residuals", found.residuals)
      .with("leverage", found.leverage)
      .with("standardizedResiduals", found.standardized_residuals)
      .with("studentizedResiduals", found.studentized_residuals)
      .with("cooksDistance", found.cooks_distance);
}

Value test_value(const NestedTest& test) {
  return Value()
      .with("distribution", test.distribution)
      .with("statistic", test.statistic)
      .with("df", test.df)
      .with("dfResidual", test.df_residual)
      .with("pValue", test.p_value);
}

ScoredLabels ScoredLabels::of(const Table& table, Labels classes) {
  const Terms terms{.outline = Outline::of({"labels", {"scores"}}, table)};
  const Indices rows = training_rows(terms, table).kept;
  const Categories cells(terms.outline.response.value_or(Variable()), table, rows);
  require_option(classes.empty() || (classes.size() == 2 && classes[0] != classes[1]), "classes",
                 "give the negative class, then the positive one");
  if (classes.empty()) classes = cells.distinct(2);
  if (classes.size() > 2) refuse("too-many-classes", "labels", "there must be two classes");
  if (classes.size() < 2) refuse("one-class", "labels", "all rows are in one class");

  ScoredLabels found{Vector(count(rows)), numeric_column(table, "scores").cells(rows), classes};
  const Indices positions = cells.positions(classes);
  for (Index i = 0; i < count(rows); ++i) {
    found.labels[i] = static_cast<double>(positions[i]);
    if (positions[i] >= 0) continue;
    refuse_column("invalid-target", "labels", in_quotes(cells.at(i)) + " is not one of the classes",
                  rows[i]);
  }
  return found;
}

}  // namespace linlab
