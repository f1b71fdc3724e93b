#include "linlab/penalty/kernel_ridge.h"

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"

namespace linlab {

KernelRidgeFit fit_kernel_ridge(const Examples& examples, const Kernel& kernel, double lambda) {
  require_within_limit(examples.rows() <= 2000, "features",
                       "kernel ridge takes at most 2,000 rows");
  const Matrix points = examples.features();
  const Vector roots = examples.weights.cwiseSqrt();

  // snippet: kernel-ridge
  // (K + lambda I) a = y, with each row and column multiplied by the root of its weight.
  Matrix system(points.rows(), points.rows());
  for (Index i = 0; i < points.rows(); ++i) {
    system.col(i) = roots[i] * roots.cwiseProduct(kernel.against(points, points.row(i)));
    system(i, i) += lambda;
  }
  const std::optional<Matrix> factor = cholesky(system);
  if (!factor)
    refuse("overflow", "lambda", "it is lost beside the kernel; raise it or standardize");
  Vector solved = solve_factored(*factor, roots.cwiseProduct(examples.target));
  // end snippet

  // A free intercept makes the dual weights sum to 0.
  double intercept = 0;
  if (examples.intercept) {
    const Vector of_ones = solve_factored(*factor, roots);
    intercept = roots.dot(solved) / roots.dot(of_ones);
    solved -= intercept * of_ones;
  }
  // Each weighted residual is lambda times its entry of the solution.
  const Vector weights = roots.cwiseProduct(solved);
  return {.expansion = {kernel, points, weights, intercept, true},
          .rss = lambda * lambda * solved.squaredNorm(),
          .objective = lambda * weights.dot(examples.target)};
}

}  // namespace linlab
