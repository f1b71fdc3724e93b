#include "linlab/validate/digest.h"

#include "linlab/table/encode.h"
#include "linlab/table/layout.h"

namespace linlab {
namespace {

constexpr Index most_digested_folds = 100;
/// Each fold keeps a square of the columns.
constexpr double most_kept_cells = 2.5e6;
constexpr double fewest_digested_cells = 50'000;

/// The terms, if they give every training set the same columns. One that lacks a level does have
/// fewer, but then its moments are singular, and so refused.
std::optional<Terms> shared_terms(const Trial& trial, const Split& split) {
  const Model& model = trial.model();
  const Inputs& inputs = inputs_of(model);
  Terms terms = trial.terms();
  if (!std::holds_alternative<Ridge>(model) && !std::holds_alternative<Lasso>(model)) return {};
  if (!terms.outline.intercept || inputs.screen || inputs.degree != 1) return {};
  if (split.size > most_digested_folds) return {};
  for (const Variable& variable : terms.outline.variables) {
    if (variable.kind == Variable::Kind::polynomial) return {};
  }
  learn_features(terms, trial.table(), split.rows, inputs, /*is_fold=*/true,
                 /*may_be_sparse=*/true);

  // Sparse indicators are quicker as they are.
  const auto parts = terms.columns();
  if (traits_of(model).takes_sparse && !sparse_runs(terms, parts).empty()) return {};
  const auto rows = double(count(split.rows));
  const auto columns = double(count(parts) + 1);
  const auto folds = double(split.size);
  const bool is_tall = rows >= std::max(10.0, folds) * columns;
  const bool is_sized = rows * columns >= fewest_digested_cells && rows * columns <= most_cells;
  if (!is_tall || !is_sized || (folds + 1) * columns * columns > most_kept_cells) return {};
  return terms;
}

/// The rows that are never held out come last.
std::vector<RowSummary> summaries_by_fold(const Terms& terms, const Table& table,
                                          const Truth& truth, const Split& split) {
  std::vector<Indices> parts;
  Indices order;
  for (Index part = 0; part <= split.size; ++part) {
    const Index fold = part < split.size ? part : always_training;
    parts.push_back(split.rows_of(fold, true));
    for (Index i = 0; i < count(split.rows); ++i) {
      if (split.folds[i] == fold) order.push_back(i);
    }
  }
  // Each column is put in the order of the folds while it is in the cache.
  Matrix design = encode(terms, table, split.rows, 1).columns;
  for (Index j = 1; j < design.cols(); ++j) {
    const Vector cells = design.col(j);
    double* to = &design(0, j);
    for (const Index i : order) *to++ = cells[i];
  }

  std::vector<RowSummary> all;
  Index first = 0;
  for (const Indices& rows : parts) {
    const Vector offsets = terms.offsets(table, rows);
    Vector target = truth.targets(rows);
    if (offsets.size() > 0) target -= offsets;
    all.push_back(
        RowSummary::of(design.middleRows(first, count(rows)), target, truth.weights(rows)));
    first += count(rows);
  }
  return all;
}

}  // namespace

std::shared_ptr<const Digest> Digest::of(const Trial& trial, const Truth& truth,
                                         const Split& split) {
  const std::optional<Terms> terms = shared_terms(trial, split);
  if (!terms) return nullptr;
  Digest digest;
  digest.parts_ = summaries_by_fold(*terms, trial.table(), truth, split);
  for (Index fold = 0; fold <= split.size; ++fold) {
    RowSummary training;
    for (Index part = 0; part <= split.size; ++part) {
      const bool is_held_out = part == fold && fold < split.size;
      if (!is_held_out) training.add(digest.parts_[part]);
    }
    std::optional<Examples> stand_ins = training.stand_ins();
    if (!stand_ins) return nullptr;
    Design design{.terms = *terms, .examples = std::move(*stand_ins)};
    design.terms.map = transform(design.examples, 1, inputs_of(trial.model()).standardize);
    digest.designs_.push_back(std::move(design));
  }
  return std::make_shared<const Digest>(std::move(digest));
}

}  // namespace linlab
