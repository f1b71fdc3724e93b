#include "linlab/regression/basis.h"

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/data/statistics.h"

namespace linlab {

Basis Basis::of(const Examples& original, double lambda) {
  const Vector penalty = original.slope_penalty(lambda);
  Basis basis{.factor = factor_design(original, penalty),
              .examples = original,
              .to_coefficients = {},
              .penalty = {}};
  if (basis.factor.rank() == 0) {
    throw InvalidInput("no-features", "features", "every feature is 0 and there is no intercept");
  }
  Matrix map = basis.factor.whitening(original.columns());
  Matrix& design = basis.examples.design;

  // The intercept's row of the map only centres the other columns. Subtracting the means first
  // does the same with no cancellation, which keeps tied rows tied.
  Vector means = Vector::Zero(original.columns());
  if (original.intercept) {
    map.row(0).tail(map.cols() - 1).setZero();
    for (Index j = 1; j < original.columns(); ++j) {
      means[j] = weighted_mean(design.col(j), original.weights);
      design.col(j).array() -= means[j];
    }
  }
  if (original.design_rounding.size() > 0) design += original.design_rounding;
  design = product(design, map);
  basis.examples.design_rounding = {};

  basis.to_coefficients = map;
  basis.to_coefficients.row(0) -= (map.transpose() * means).transpose();
  if (lambda > 0) basis.penalty = weighted_gram(map, penalty);
  return basis;
}

Vector Basis::project(const Vector& scores) const {
  const Vector weighted = examples.weights.cwiseProduct(scores);
  return examples.design.transpose() * weighted;
}

}  // namespace linlab
