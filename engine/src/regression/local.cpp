#include "linlab/regression/local.h"

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/data/statistics.h"
#include "linlab/kernels/elementwise.h"

namespace linlab {

LocalRegression::LocalRegression(Matrix points, Vector targets, double tau, int degree)
    : points_(std::move(points)),
      targets_(std::move(targets)),
      tau_(tau),
      degree_(degree),
      ridge_(1e-12 * moments(points_).covariance.diagonal().cwiseMin(1e4 * tau * tau)) {
  require_option(tau >= 1e-100, "tau", "it must be positive");
  require_option(targets_.size() == points_.rows(), "targets", "give one for each point");
}

// snippet: local-regression
LocalFit LocalRegression::at(const Vector& query) const {
  require_option(query.size() == points_.cols(), "query", "give one value for each feature");
  // Measured from the nearest point, the weights cannot all underflow far from the data.
  const Vector distances = squared_distances(points_, query);
  Vector weights = (distances.minCoeff() - distances.array()) / (2 * tau_ * tau_);
  exponentiate(weights);
  weights /= weights.sum();
  LocalFit fit{.value = weights.dot(targets_),
               .slopes = Vector::Zero(query.size()),
               .weights = weights,
               .effective_size = 1 / weights.squaredNorm()};
  if (degree_ == 0) return fit;

  const Vector centre = points_.transpose() * weights;
  const Matrix centred = points_.rowwise() - centre.transpose();
  const Vector pulls = weights.array() * (targets_.array() - fit.value);
  Matrix spread = weighted_gram(centred, weights);
  spread.diagonal() += ridge_;
  fit.slopes = solve_semidefinite(spread, centred.transpose() * pulls);
  fit.value += fit.slopes.dot(query - centre);
  return fit;
}
// end snippet

}  // namespace linlab
