#include "linlab/sparse/ridge.h"

#include <cmath>

#include "linlab/data/statistics.h"
#include "linlab/kernels/products.h"
#include "linlab/sparse/absorbed.h"
#include "linlab/sparse/lanczos.h"
#include "linlab/sparse/vectors.h"

namespace linlab {

// The inverse of the centred features' Gram matrix is the slopes' block of the whole inverse.
std::pair<double, double> extreme_singular_values(const Examples& examples) {
  const Factor factor = absorb_levels(examples, examples.slope_penalty(0));
  const double largest = largest_eigenvalue(examples.columns(), [&](const Vector& v) {
    Vector scores = examples.times(v);
    const double mean = examples.intercept ? weighted_mean(scores, examples.weights) : 0;
    for (double& score : scores) score -= mean;
    return examples.transposed_times(entrywise(examples.weights, scores));
  });
  const Vector slopes = examples.slope_penalty(1);
  const double inverse_of_smallest = largest_eigenvalue(examples.columns(), [&](const Vector& v) {
    return entrywise(slopes, factor.absorbed->solve(entrywise(slopes, v)));
  });
  return {std::sqrt(largest), 1 / std::sqrt(inverse_of_smallest)};
}

// One basis serves penalties up to 1,000 times its own, at a cost of at most three digits.
void fill_ridge_path(const Examples& examples, PenaltyPath& path) {
  Vector target = examples.target;
  add_multiple(examples.offset, -1, target);
  Factor factor;
  double own = -1;
  for (const Index k : ascending_order(path.penalties)) {
    const double lambda = path.penalties[k];
    if (lambda > 1000 * own) factor = absorb_levels(examples, examples.slope_penalty(own = lambda));
    const Absorbed& basis = *factor.absorbed;
    const double multiple = own > 0 ? lambda / own : 0;
    const BorderedFactor penalized(sum_of(basis.gram, basis.penalty, multiple));
    const Vector coordinates =
        penalized.solve(basis.examples.transposed_times(entrywise(examples.weights, target)));
    const Vector coefficients = basis.coefficients(coordinates);
    for (Index j = 0; j < coefficients.size(); ++j) path.coefficients(k, j) = coefficients[j];
    Vector residuals = basis.examples.times(coordinates);
    add_multiple(target, -1, residuals);
    path.deviances[k] = entrywise(examples.weights, residuals).dot(residuals);
    path.effective_df[k] = double(factor.rank()) - multiple * basis.shrinkage(penalized);
  }
}

}  // namespace linlab
