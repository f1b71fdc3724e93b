#include "linlab/resample/learner.h"

#include "linlab/table/encode.h"

namespace linlab {

Probe Probe::at(const Terms& terms, const Table& table) {
  const Rows rows = terms.complete_rows(table, false);
  require_option(rows.total > 0, "at", "give at least one row");
  for (const Note& dropped : rows.notes) {
    const std::string& column = dropped.names[0];
    refuse_column("invalid-feature", column, "a value is missing", table[column].missing[0]);
  }
  return {features_of(terms, table, rows.kept), terms.offsets(table, rows.kept)};
}

Probe Probe::test(const Terms& terms, const Table& table) {
  Terms unweighted = terms;
  unweighted.weights.reset();
  const Examples examples = design_of(unweighted, table).examples;
  return {examples.features(), examples.offset, examples.target};
}

Vector Probe::values(const Rule& rule) const {
  const auto* linear = std::get_if<MeanRule>(&rule);
  if (linear == nullptr || linear->link != Link::identity) {
    return predict(rule, features, offset).values;
  }
  Vector scores = Vector::Constant(features.rows(), linear->coefficients[0]);
  add_times(features, linear->coefficients.tail(features.cols()), scores);
  if (offset.size() > 0) add_multiple(offset, 1, scores);
  return scores;
}

double Probe::mean_squared_error(const Rule& rule) const {
  return (values(rule) - target).squaredNorm() / double(target.size());
}

Vector complete_cells(const Table& table, const std::string& column, const Rows& rows) {
  const Column& source = numeric_column(table, column);
  if (source.size != rows.total) refuse_column("ragged-columns", column, "its length differs");
  Vector cells = source.cells(rows.kept);
  if (!is_finite(cells)) refuse_column("invalid-feature", column, "a value is missing");
  return cells;
}

Learner::Learner(const Model& model) : model_(&model) {
  const auto* ols = std::get_if<Ols>(&model);
  if (ols != nullptr && ols->solver == LeastSquaresSolver::refined) lambda_ = 0;
  if (const auto* ridge = std::get_if<Ridge>(&model)) lambda_ = ridge->lambda;
}

Estimate Learner::fit(const Examples& examples, bool is_same_design) {
  if (!lambda_) {
    Examples rewritable = examples;
    return estimate(*model_, rewritable);
  }
  if (!basis_ || !is_same_design) basis_ = Basis::of(examples, *lambda_);
  Vector coefficients = Vector::Zero(examples.columns());
  add_times(basis_->to_coefficients, basis_->project(examples.target - examples.offset),
            coefficients);
  return mean_estimate(examples, {.status = Status::converged, .rank = basis_->factor.rank()},
                       coefficients);
}

}  // namespace linlab
