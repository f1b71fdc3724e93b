#include "linlab/model/predict.h"

#include "linlab/core/error.h"
#include "linlab/kernels/products.h"
#include "linlab/model/intervals.h"

namespace linlab {
namespace {

/// The rows that are no combination of the fitted ones, so that equally good fits differ on them.
Indices undetermined_rows(const Fit& fit, const Table& table, const Indices& rows) {
  const Vector& direction = fit.null_direction;
  const Index first = fit.terms.outline.intercept ? 1 : 0;
  Indices found;
  if (direction.size() == 0) return found;
  // Standardizing makes a constant column 0 in any row, which would hide a new value there.
  Terms terms = fit.terms;
  if (terms.map.scaling) {
    for (double& scale : terms.map.scaling->scales) scale = scale > 0 ? scale : 1;
  }
  auto [dense, rounding, sparse] = sparse_features_of(terms, table, rows);
  if (direction.size() != first + sparse.width(dense)) return found;
  Vector slopes = direction.tail(direction.size() - first);
  const Vector changes = times(dense, sparse, slopes);
  for (double& slope : slopes) slope = std::abs(slope);
  for (Index k = 0; k < dense.size(); ++k) dense(k) = std::abs(dense(k));
  for (double& centre : sparse.centres) centre = -centre;
  const Vector sizes = times(dense, sparse, slopes);
  for (Index i = 0; i < count(rows); ++i) {
    const double change = changes[i] + (first > 0 ? direction[0] : 0);
    if (std::abs(change) > 1e-9 * (1 + sizes[i])) found.push_back(rows[i]);
  }
  return found;
}

/// The columns' part of the score becomes the one feature of a rule with the same intercept.
Prediction predict_from_sums(MeanRule rule, const Matrix& sums, const Vector& offset) {
  rule.coefficients = Vector{{rule.coefficients[0], 1}};
  return predict(rule, sums, offset);
}

}  // namespace

void note_impossible_means(std::optional<FamilyKind> kind, Prediction& prediction) {
  if (!kind) return;
  const Family& family = family_of(*kind);
  Note note{.code = "mean-out-of-range"};
  for (Index i = 0; i < prediction.values.size(); ++i) {
    const double mean = prediction.values[i];
    if (mean < family.lowest_mean || mean > family.highest_mean) note.rows.push_back(i);
  }
  if (!note.rows.empty()) prediction.notes.push_back(note);
}

void PredictOptions::describe(Fields& fields) {
  fields.choice("unseen", unseen, "refuse, skip");
  fields.choice("interval", interval, "none, mean, observation");
  fields.only_if(interval != Interval::none, "with an interval").number("level", level, fraction);
}

Value prediction_value(const Prediction& prediction) {
  const auto& [values, scores, probabilities, notes, lower, upper] = prediction;
  Value bounds;
  if (lower.size() > 0) bounds.with("lower", lower).with("upper", upper);
  return std::move(bounds)
      .with("values", values)
      .with("scores", scores.cols() == 1 ? Value(end_to_end(scores)) : Value(scores))
      .with("probabilities", probabilities.cols() > 0 ? Value(probabilities) : Value())
      .with("notes", notes_value(notes));
}

Prediction blank_prediction(Index rows, const Prediction& like) {
  return {.values = Vector::Constant(rows, NAN),
          .scores = Matrix::Constant(rows, like.scores.cols(), NAN),
          .probabilities = Matrix::Constant(rows, like.probabilities.cols(), NAN)};
}

void place_rows(const Prediction& part, const Indices& rows, Prediction& whole) {
  for (Index i = 0; i < count(rows); ++i) {
    whole.values[rows[i]] = part.values[i];
    if (whole.lower.size() > 0) {
      whole.lower[rows[i]] = part.lower[i];
      whole.upper[rows[i]] = part.upper[i];
    }
    for (const auto layer : {&Prediction::scores, &Prediction::probabilities}) {
      const Matrix& from = part.*layer;
      for (Index k = 0; k < from.cols(); ++k) (whole.*layer)(rows[i], k) = from(i, k);
    }
  }
}

Encoded features_for(const Rule& rule, const Terms& terms, const Table& table, const Indices& rows,
                     Note* unseen) {
  if (std::holds_alternative<MeanRule>(rule)) return sparse_features_of(terms, table, rows, unseen);
  return {.columns = features_of(terms, table, rows, unseen)};
}

Prediction predict(const Rule& rule, const Encoded& features, const Vector& offset) {
  const auto& [dense, rounding, sparse] = features;
  if (sparse.empty()) return predict(rule, dense, offset);
  const auto& mean = std::get<MeanRule>(rule);
  require_option(mean.coefficients.size() == sparse.columns + 1, "coefficients",
                 "give the intercept and one for each feature");
  return predict_from_sums(mean, times(dense, sparse, mean.coefficients.tail(sparse.columns)),
                           offset);
}

void predict_each(const std::vector<Estimate>& estimates, const Encoded& features,
                  const Vector& offset,
                  const std::function<void(const Estimate&, Prediction)>& take) {
  if (estimates.size() == 1 || !features.sparse.empty()) {
    for (const Estimate& found : estimates) take(found, predict(found.rule, features, offset));
    return;
  }
  constexpr Index together = 20;
  const Index width = features.columns.cols();
  for (Index first = 0; first < count(estimates); first += together) {
    const auto rule = [&](Index k) -> const MeanRule& {
      return std::get<MeanRule>(estimates[first + k].rule);
    };
    Matrix slopes(width, std::min(together, count(estimates) - first));
    for (Index k = 0; k < slopes.cols(); ++k) {
      std::copy_n(rule(k).coefficients.data() + 1, width, slopes.data() + k * width);
    }
    const Matrix sums = product(features.columns, slopes);
    for (Index k = 0; k < slopes.cols(); ++k) {
      take(estimates[first + k], predict_from_sums(rule(k), sums.col(k), offset));
    }
  }
}

Prediction predict(const Fit& fit, const Table& table, const PredictOptions& options) {
  Design design{.terms = fit.terms, .rows = fit.terms.complete_rows(table, false)};
  Indices& rows = design.rows.kept;
  std::vector<Note>& notes = design.rows.notes;
  if (options.unseen == PredictOptions::Unseen::skip) {
    Note unseen{.code = "unseen-level"};
    encode(fit.terms, table, rows, 0, &unseen, true);
    std::erase_if(rows, [&](Index row) { return std::ranges::binary_search(unseen.rows, row); });
    if (!unseen.rows.empty()) notes.push_back(unseen);
  }

  const bool has_interval = options.interval != PredictOptions::Interval::none;
  Prediction made;
  Note undetermined{.code = "not-estimable"};
  design.run([&] {
    const Encoded features = features_for(fit.rule, fit.terms, table, rows);
    made = predict(fit.rule, features, fit.terms.offsets(table, rows));
    if (has_interval) add_interval(made, fit, features, table, rows, options);
    undetermined.rows = undetermined_rows(fit, table, rows);
  });
  if (count(rows) < design.rows.total) {
    const Prediction part = std::exchange(made, blank_prediction(design.rows.total, made));
    if (has_interval) made.lower = made.upper = made.values;
    place_rows(part, rows, made);
  }
  if (has_interval) {
    for (const Index row : undetermined.rows) made.lower[row] = made.upper[row] = NAN;
  }
  if (!undetermined.rows.empty()) notes.push_back(undetermined);
  made.notes = notes;
  note_impossible_means(fit.family, made);
  return made;
}

Prediction predict_grid(const Fit& fit, const Vector& xs, const Vector& ys) {
  const Terms& terms = fit.terms;
  require_option(terms.outline.features().size() == 2 && terms.encoding.empty(), "features",
                 "a grid needs two numeric features");
  Matrix points(xs.size() * ys.size(), 2);
  for (Index row = 0, i = 0; row < ys.size(); ++row) {
    for (const double x : xs) {
      points(i, 0) = x;
      points(i++, 1) = ys[row];
    }
  }
  points = features_at(terms, points);
  return terms.is_plain() ? predict_lattice(fit.rule, points, xs.size())
                          : predict(fit.rule, points);
}

}  // namespace linlab
