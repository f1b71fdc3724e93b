#include "linlab/family/special.h"

#include <numbers>
#include <unsupported/Eigen/SpecialFunctions>

namespace linlab {

double normal_density(double z) {
  return std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
}

double normal_cdf(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

double normal_quantile(double probability) { return Eigen::numext::ndtri(probability); }

double two_sided_tail(double t, double degrees_of_freedom) {
  const double nu = degrees_of_freedom;
  if (std::isinf(nu)) return 2 * normal_cdf(-std::abs(t));
  // Near t = 0 the argument of the first form rounds to 1, so the complement is used there.
  if (std::abs(t) > 1) return Eigen::numext::betainc(nu / 2, 0.5, nu / (nu + t * t));
  return 1 - Eigen::numext::betainc(0.5, nu / 2, t * t / (nu + t * t));
}

// Each two degrees of freedom add the term h^a e^-h / a! to the tail, where h = x / 2.
double chi_squared_tail(double x, int degrees_of_freedom) {
  if (x <= 0) return 1;
  const double half = x / 2;
  double tail = degrees_of_freedom % 2 == 1 ? std::erfc(std::sqrt(half)) : 0;
  for (int k = degrees_of_freedom % 2; k < degrees_of_freedom; k += 2) {
    tail += std::exp(k / 2.0 * std::log(half) - half - std::lgamma(k / 2.0 + 1));
  }
  return std::fmin(tail, 1);
}

double f_tail(double f, double numerator_freedom, double denominator_freedom) {
  const double rest = denominator_freedom / (denominator_freedom + numerator_freedom * f);
  return Eigen::numext::betainc(denominator_freedom / 2, numerator_freedom / 2, rest);
}

double critical_value(double level, double degrees_of_freedom) {
  const double normal = normal_quantile((1 + level) / 2);
  const double nu = degrees_of_freedom;
  if (std::isinf(nu)) return normal;
  // The tail is convex, so Newton's method climbs to the root from the normal value below it.
  const double log_peak =
      std::lgamma((nu + 1) / 2) - std::lgamma(nu / 2) - std::log(nu * std::numbers::pi) / 2;
  double t = normal;
  for (int step = 0; step < 200; ++step) {
    const double density = std::exp(log_peak - (nu + 1) / 2 * std::log1p(t * t / nu));
    const double move = (two_sided_tail(t, nu) - (1 - level)) / (2 * density);
    t += move;
    if (move <= 1e-14 * t) break;
  }
  return t;
}

}  // namespace linlab
