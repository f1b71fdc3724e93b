#pragma once

#include "linlab/core/report.h"
#include "linlab/data/examples.h"

namespace linlab {

struct SoftmaxFit {
  Report report;
  /// One row for each class. Every column sums to 0.
  Matrix coefficients;
  double objective = 0;
  double deviance = 0;
};

/// Minimizes -sum w log P(y | x) + (lambda / 2) sum_k |beta_k|^2, leaving the intercepts free.
SoftmaxFit fit_softmax(const Examples& examples, double lambda = 0, const Stopping& stopping = {});

}  // namespace linlab
