#pragma once

#include "linlab/core/types.h"

namespace linlab {

struct LocalFit {
  double value = 0;
  Vector slopes;
  /// They sum to 1.
  Vector weights;
  /// (sum w)^2 / sum w^2: how many examples the fit really rests on.
  double effective_size = 0;
};

/// Fits afresh at each query q, with the weights exp(-|x - q|^2 / (2 tau^2)). Degree 1 fits a
/// plane; degree 0 is the Nadaraya-Watson average.
class LocalRegression {
 public:
  LocalRegression(Matrix points, Vector targets, double tau, int degree);

  [[nodiscard]] LocalFit at(const Vector& query) const;

 private:
  Matrix points_;
  Vector targets_;
  double tau_;
  int degree_;
  /// 1e-12 of each feature's variance, or of (100 tau)^2 if that is less. It flattens a slope that
  /// the neighbours do not determine.
  Vector ridge_;
};

}  // namespace linlab
