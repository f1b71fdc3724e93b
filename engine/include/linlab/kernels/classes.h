#pragma once

#include "linlab/core/types.h"

// What a softmax over many rows spends its time on.
namespace linlab {

struct SoftmaxSums {
  double value;
  Matrix gradient;
};

/// The weighted cross-entropy of the scores a * coefficients. Labels are 0, ..., K - 1.
SoftmaxSums softmax_sums(const Matrix& a, const Matrix& coefficients, const Vector& labels,
                         const Vector& weights);

/// a' diag(w) a for each column w of `weights`.
std::vector<Matrix> weighted_grams(const Matrix& a, const Matrix& weights);

}  // namespace linlab
