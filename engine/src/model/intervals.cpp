#include "linlab/model/intervals.h"

#include <algorithm>

#include "linlab/core/linalg.h"
#include "linlab/family/special.h"
#include "linlab/model/analysis.h"

namespace linlab {
namespace {

/// A new row has the weight in its cell, or 1 if the table has no such cell.
Vector new_weights(const Terms& terms, const Table& table, const Indices& rows, Index total) {
  if (!terms.weights || table.find(*terms.weights) == nullptr) return Vector::Ones(count(rows));
  const Column& column = numeric_column(table, *terms.weights);
  if (column.size < total) refuse_column("ragged-columns", *terms.weights, "it has too few rows");
  Vector weights = column.cells(rows);
  for (Index i = 0; i < count(rows); ++i) {
    if (std::isnan(weights[i])) weights[i] = 1;
    if (weights[i] >= 0) continue;
    refuse_column("negative-weight", *terms.weights, "a weight cannot be negative", rows[i]);
  }
  return weights;
}

}  // namespace

void add_interval(Prediction& made, const Fit& fit, const Encoded& features, const Table& table,
                  const Indices& rows, const PredictOptions& options) {
  const Evidence& evidence = evidence_of(fit);
  const Matrix& root = evidence.covariance.root;
  require_option(root.size() > 0, "interval", "the fit has no standard errors; its notes say why");
  const FamilyKind family = fit.family.value_or(FamilyKind::gaussian);
  const Link link = std::get<MeanRule>(fit.rule).link;
  const Index columns =
      features.sparse.width(features.columns) + (fit.terms.outline.intercept ? 1 : 0);
  require_option(columns == root.rows(), "fit", "it must be a fit as the engine returned it");
  made.lower = made.upper = made.values;
  if (rows.empty()) return;
  Vector variances = evidence.covariance.variances(features.columns, features.sparse);

  if (options.interval == PredictOptions::Interval::observation) {
    require_option(family == FamilyKind::gaussian && link == Link::identity, "interval",
                   "only least squares has one for an observation; ask for that of the mean");
    const Vector weights = new_weights(fit.terms, table, rows, rows.back() + 1);
    for (Index i = 0; i < count(rows); ++i) {
      variances[i] += weights[i] > 0 ? evidence.dispersion.value_or(0) / weights[i] : HUGE_VAL;
    }
  }

  const double critical =
      critical_value(options.level.value_or(evidence.level), evidence.freedom());
  for (Index i = 0; i < count(rows); ++i) {
    const double score = made.scores(i, 0);
    auto [low, high] = score_range(family_of(family), link);
    // The inverse link has a pole at 0, and an interval stays on its own side.
    if (link == Link::inverse && score < 0) high = -0.0;
    if (link == Link::inverse && score >= 0) low = 0;
    if (score < low) low = -HUGE_VAL;
    if (score > high) high = HUGE_VAL;
    const double reach = critical * std::sqrt(variances[i]);
    const double from = respond(link, std::max(score - reach, low)).mean;
    const double to = respond(link, std::min(score + reach, high)).mean;
    made.lower[i] = std::min(from, to);
    made.upper[i] = std::max(from, to);
  }
}

}  // namespace linlab
