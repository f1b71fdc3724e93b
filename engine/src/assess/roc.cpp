#include "linlab/assess/roc.h"

#include <limits>

#include "linlab/core/error.h"
#include "linlab/data/statistics.h"

namespace linlab {
namespace {

struct ClassSizes {
  double positives;
  double negatives;

  void require_both() const {
    if (positives > 0 && negatives > 0) return;
    throw InvalidInput("one-class", "labels", "all rows are in one class");
  }

  [[nodiscard]] ClassSizes at(std::optional<double> prevalence) const {
    if (!prevalence) return *this;
    require_option(*prevalence > 0 && *prevalence < 1, "prevalence", "it must be between 0 and 1");
    require_both();
    const double rows = positives + negatives;
    return {*prevalence * rows, (1 - *prevalence) * rows};
  }
};

ClassSizes class_sizes(const Vector& labels, const Vector& scores) {
  require_option(labels.size() > 0, "labels", "give at least one");
  require_option(scores.size() == labels.size(), "scores", "give one for each label");
  require_option(!labels.hasNaN(), "labels", "none may be missing");
  require_option(!scores.hasNaN(), "scores", "none may be missing");
  const auto positives = double((labels.array() > 0).count());
  return {positives, double(labels.size()) - positives};
}

Statistic share_of(double part, double rest) {
  return part + rest > 0 ? Statistic(part / (part + rest)) : std::nullopt;
}

}  // namespace

Roc roc(const Vector& labels, const Vector& scores, std::optional<double> prevalence) {
  const ClassSizes sizes = class_sizes(labels, scores);
  sizes.require_both();
  const ClassSizes weighed = sizes.at(prevalence);
  const Index rows = labels.size();
  const Vector zeros = Vector::Zero(rows + 1);
  Roc curve{zeros, zeros, zeros, zeros};
  curve.thresholds[0] = std::numeric_limits<double>::infinity();

  // snippet: roc
  // The threshold falls past one score at a time. Tied rows cross it together, along a diagonal.
  const Indices order = ascending_order(-scores);
  Index points = 1;
  double hits = 0;
  double false_alarms = 0;
  for (Index k = 0; k < rows;) {
    const double threshold = scores[order[k]];
    const double hits_before = hits;
    const double false_alarms_before = false_alarms;
    for (; k < rows && scores[order[k]] == threshold; ++k) {
      (labels[order[k]] > 0 ? hits : false_alarms) += 1;
    }
    curve.auc += (false_alarms - false_alarms_before) * (hits + hits_before) / 2;
    curve.thresholds[points] = threshold;
    curve.true_positive_rates[points] = hits / sizes.positives;
    curve.false_positive_rates[points++] = false_alarms / sizes.negatives;
  }
  curve.auc /= sizes.positives * sizes.negatives;
  // end snippet

  for (Index k = 1; k < points; ++k) {
    const double right = weighed.positives * curve.true_positive_rates[k];
    curve.precisions[k] = right / (right + weighed.negatives * curve.false_positive_rates[k]);
  }
  curve.precisions[0] = curve.precisions[1];
  for (Vector* each : {&curve.thresholds, &curve.false_positive_rates, &curve.true_positive_rates,
                       &curve.precisions}) {
    each->conservativeResize(points);
  }
  return curve;
}

Confusion confusion(const Vector& labels, const Vector& scores, double threshold,
                    std::optional<double> prevalence) {
  const ClassSizes sizes = class_sizes(labels, scores);
  const ClassSizes weighed = sizes.at(prevalence);
  Confusion found;
  for (Index i = 0; i < labels.size(); ++i) {
    const bool is_called = scores[i] >= threshold;
    if (labels[i] > 0) {
      (is_called ? found.true_positives : found.false_negatives) +=
          weighed.positives / sizes.positives;
    } else {
      (is_called ? found.false_positives : found.true_negatives) +=
          weighed.negatives / sizes.negatives;
    }
  }
  found.accuracy = (found.true_positives + found.true_negatives) / double(labels.size());
  found.recall = share_of(found.true_positives, found.false_negatives);
  found.specificity = share_of(found.true_negatives, found.false_positives);
  found.precision = share_of(found.true_positives, found.false_positives);
  return found;
}

}  // namespace linlab
