#include "linlab/classify/calibration.h"

#include <cmath>

#include "linlab/core/error.h"

namespace linlab {

// snippet: platt
GlmFit fit_platt(const Vector& scores, const Vector& labels) {
  const auto positives = static_cast<double>((labels.array() > 0).count());
  const double negatives = static_cast<double>(labels.size()) - positives;
  // Platt's targets stop short of 0 and 1, so even perfect scores get a finite slope.
  const Vector targets = labels.unaryExpr([&](double label) {
    return label > 0 ? (positives + 1) / (positives + 2) : 1 / (negatives + 2);
  });
  const Examples examples = Examples::from(scores, targets);
  if (positives == 0 || negatives == 0) {
    throw InvalidInput("one-class", "labels", "all rows are in one class");
  }
  return fit_glm(examples, binomial_family, Link::logit);
}
// end snippet

Reliability reliability(const Vector& probabilities, const Vector& labels, Index bins) {
  require_option((probabilities.array() >= 0 && probabilities.array() <= 1).all(), "probabilities",
                 "each must be between 0 and 1");
  const Vector outcomes = (labels.array() > 0).cast<double>();
  Reliability result{.bins = bin_by(probabilities, outcomes, even_edges(0, 1, bins))};
  for (const Bin& bin : result.bins) {
    if (!bin.mean || !bin.mean_key) continue;
    const double share = double(bin.size) / double(labels.size());
    result.calibration_error += share * std::abs(*bin.mean - *bin.mean_key);
  }
  return result;
}

}  // namespace linlab
