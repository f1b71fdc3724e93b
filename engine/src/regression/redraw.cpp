#include "linlab/regression/redraw.h"

#include <cmath>

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/data/random.h"
#include "linlab/family/special.h"
#include "linlab/regression/basis.h"

namespace linlab {

Redraws redraw_noise(const Examples& examples, const Vector& truth, double noise, Index draws,
                     std::uint64_t seed, double level) {
  const Index p = examples.columns();
  const auto freedom = static_cast<double>(examples.rows() - p);
  require_option(truth.size() == p, "truth", "give one value for each coefficient");
  require_within_limit(double(draws) * double(examples.design.size()) <= 2e8, "draws",
                       "draws times cells may be at most 200 million");
  const Basis basis = Basis::of(examples);
  if (basis.factor.rank() < p || freedom < 1) {
    throw InvalidInput("rank-deficient", "features",
                       "redrawing needs independent columns and more rows than columns");
  }
  const Matrix unit_covariance = product(basis.to_coefficients, basis.to_coefficients.transpose());
  const Vector unit_errors = unit_covariance.diagonal().cwiseSqrt();

  // snippet: redraw
  // The estimate is linear in y, so it is the truth plus the fit to the noise alone.
  Matrix estimates(draws, p);
  Matrix errors(draws, p);
  Vector noises(examples.rows());
  for (Index k = 0; k < draws; ++k) {
    Random random(seed, k);
    for (double& value : noises) value = random.normal(0, noise);
    const Vector fitted = basis.project(noises);
    const double rss = (noises - basis.examples.design * fitted).squaredNorm();
    estimates.row(k) = truth + basis.to_coefficients * fitted;
    errors.row(k) = std::sqrt(rss / freedom) * unit_errors;
  }
  const Matrix reach = critical_value(level, freedom) * errors;
  const Matrix misses = (estimates.rowwise() - truth.transpose()).cwiseAbs();
  const Vector coverage = (misses.array() <= reach.array()).cast<double>().colwise().mean();
  // end snippet
  return {.estimates = estimates,
          .standard_errors = errors,
          .lower = estimates - reach,
          .upper = estimates + reach,
          .coverage = coverage,
          .covariance = noise * noise * unit_covariance};
}

}  // namespace linlab
