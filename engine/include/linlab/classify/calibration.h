#pragma once

#include "linlab/data/statistics.h"
#include "linlab/regression/glm.h"

namespace linlab {

/// Platt scaling: P(y = 1) = sigmoid(A score + B), with the coefficients in the order (B, A).
/// A label is positive if it is above 0.
GlmFit fit_platt(const Vector& scores, const Vector& labels);

struct Reliability {
  /// Of equal width; a bin's key is the predicted probability and its value the outcome.
  std::vector<Bin> bins;
  /// The mean gap between the two, weighted by the bins' sizes.
  double calibration_error = 0;
};
Reliability reliability(const Vector& probabilities, const Vector& labels, Index bins = 10);

}  // namespace linlab
