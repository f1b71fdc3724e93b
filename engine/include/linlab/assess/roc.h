#pragma once

#include "linlab/core/types.h"

// A label is positive if it is above 0, and a row is called positive if its score is at least the
// threshold. A `prevalence` reweights the classes so that this share of the rows is positive.

namespace linlab {

/// One point for each distinct score, descending, after a first at an infinite threshold.
struct Roc {
  Vector thresholds;
  Vector false_positive_rates;
  Vector true_positive_rates;
  /// The first, where no row is called positive, repeats the second.
  Vector precisions;
  /// The chance that a positive outscores a negative, a tie counting half.
  double auc = 0;
};

Roc roc(const Vector& labels, const Vector& scores, std::optional<double> prevalence = {});

/// A rate is empty where it would divide by 0.
struct Confusion {
  double true_positives = 0;
  double false_positives = 0;
  double false_negatives = 0;
  double true_negatives = 0;
  double accuracy = 0;
  Statistic recall;
  Statistic specificity;
  Statistic precision;
};

Confusion confusion(const Vector& labels, const Vector& scores, double threshold,
                    std::optional<double> prevalence = {});

}  // namespace linlab
