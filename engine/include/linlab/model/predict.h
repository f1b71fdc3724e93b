#pragma once

#include "linlab/model/fit.h"
#include "linlab/table/encode.h"

namespace linlab {

struct PredictOptions {
  /// What to do at a level that the training rows lacked.
  enum class Unseen { refuse, skip };

  Unseen unseen = Unseen::refuse;
  /// Bounds for the mean at a row, or for a new observation there.
  enum class Interval { none, mean, observation };
  Interval interval = Interval::none;
  /// The model's own if empty.
  Statistic level;

  void describe(Fields& fields);
};

/// One entry for each row of the table. A class is its position in `fit.terms.classes`. The rows
/// that the notes `rows-dropped` and `unseen-level` list are NaN, as are the bounds of
/// those that `not-estimable` lists.
Prediction predict(const Fit& fit, const Table& table, const PredictOptions& options = {});

/// The features that a rule takes for these rows: sparse where it can use that.
Encoded features_for(const Rule& rule, const Terms& terms, const Table& table, const Indices& rows,
                     Note* unseen = nullptr);
Prediction predict(const Rule& rule, const Encoded& features, const Vector& offset);
/// For one estimate, or for those of a path, which share their passes over the rows.
void predict_each(const std::vector<Estimate>& estimates, const Encoded& features,
                  const Vector& offset,
                  const std::function<void(const Estimate&, Prediction)>& take);

constexpr Index default_grid_size = 60;

/// For a model of two numeric features: at every (x, y), with x running fastest.
Prediction predict_grid(const Fit& fit, const Vector& xs, const Vector& ys);

Value prediction_value(const Prediction& prediction);

/// Some links let a mean leave its family's range, away from the data that were fitted.
void note_impossible_means(std::optional<FamilyKind> kind, Prediction& prediction);

/// Row i of `part` becomes row `rows[i]` of `whole`.
void place_rows(const Prediction& part, const Indices& rows, Prediction& whole);
/// All NaN, with the columns of `like`.
Prediction blank_prediction(Index rows, const Prediction& like);

}  // namespace linlab
