#include "linlab/penalty/posterior.h"

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/data/random.h"

namespace linlab {
namespace {

/// R with R'R = a.
Matrix root_of_definite(const Matrix& a) {
  std::optional<Matrix> root = cholesky(a);
  if (!root || !a.isApprox(a.transpose(), 1e-8)) {
    throw InvalidInput("invalid-option", "priorCovariance",
                       "it must be symmetric and positive definite");
  }
  return *root;
}

Matrix inverse_of_definite(const Matrix& a) {
  const Matrix root = invert_upper(root_of_definite(a));
  return weighted_gram(root.transpose(), Vector::Ones(a.rows()));
}

}  // namespace

// snippet: posterior
// Precisions add. The mean then moves by the new covariance times the pull of the residuals.
Belief Belief::updated(const Examples& examples, double noise) const {
  const Vector precisions = examples.weights / (noise * noise);
  Belief next{.mean = mean,
              .covariance = inverse_of_definite(inverse_of_definite(covariance) +
                                                weighted_gram(examples.design, precisions))};
  Vector residuals = examples.target - examples.offset;
  add_times(examples.design, -mean, residuals);
  Vector pull = Vector::Zero(mean.size());
  add_transposed_times(examples.design, precisions.cwiseProduct(residuals), pull);
  add_times(next.covariance, pull, next.mean);
  return next;
}
// end snippet

Vector Belief::score_variances(const Matrix& design) const {
  return squared_lengths(product(design, root_of_definite(covariance).transpose()));
}

Matrix Belief::draw(Index draws, std::uint64_t seed) const {
  Random random(seed);
  Matrix normals(draws, mean.size());
  for (Index k = 0; k < draws; ++k) {
    for (Index j = 0; j < mean.size(); ++j) normals(k, j) = random.normal();
  }
  return product(normals, root_of_definite(covariance)).rowwise() + mean.transpose();
}

}  // namespace linlab
