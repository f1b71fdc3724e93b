#pragma once

#include "linlab/model/predict.h"

namespace linlab {

enum class Measure { squared_error, deviance, error_rate };

/// What held-out predictions are compared with, by row of the table.
struct Truth {
  Vector targets;
  Vector weights;
  Labels classes;
  std::string name;
};

/// One fit's verdict on some rows that it has not seen.
struct Scored {
  Indices rows;
  /// Classes are positions among those of the whole table.
  Prediction prediction;
  Vector losses;
  /// 1 for a wrong class; empty if the target is no class.
  Vector errors;
  Measure measure = Measure::squared_error;
  std::optional<FamilyKind> family;
  Status status = Status::converged;
};

/// `classes` are those that the fit saw. A class that it missed gets a probability of 0, which
/// the deviance counts as 1e-15.
Scored score(const Truth& truth, Indices rows, Prediction prediction, const Estimate& estimate,
             const Labels& classes);

/// A model's held-out loss: the weighted mean over rows.
struct Score {
  double loss = 0;
  /// From the spread of the folds' means or, in a single holdout, of the rows.
  Statistic standard_error;
  Statistic error_rate;
  /// That of the first fit that did not converge.
  Status status = Status::converged;
  Measure measure = Measure::squared_error;
};

/// Adds up a score, fold by fold.
class Tally {
 public:
  /// The rows count as one group, or each as its own.
  void add(const Scored& scored, const Truth& truth, bool by_row);
  /// A fold of squared errors that are already added up.
  void add_fold(Status status, double weight, double summed_loss);
  [[nodiscard]] Score score() const;

 private:
  void add_group(double weight, double summed_loss);

  Score score_;
  double weight_ = 0;
  double spread_ = 0;
  Index groups_ = 0;
  Statistic errors_;
};

}  // namespace linlab
