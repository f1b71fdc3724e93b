#pragma once

#include <cmath>

namespace linlab {

inline double sigmoid(double z) {
  const double small = std::exp(-std::abs(z));
  return (z >= 0 ? 1 : small) / (1 + small);
}

/// log(1 + e^z), without overflow.
inline double softplus(double z) { return std::fmax(z, 0) + std::log1p(std::exp(-std::abs(z))); }

/// x log y, with 0 log 0 = 0.
inline double x_log_y(double x, double y) { return x == 0 ? 0 : x * std::log(y); }

double normal_density(double z);
double normal_cdf(double z);
double normal_quantile(double probability);

/// P(|T| > t) for Student's t; infinite degrees of freedom give the normal.
double two_sided_tail(double t, double degrees_of_freedom);

/// P(X > x) for the chi-squared distribution and for Fisher's F.
double chi_squared_tail(double x, int degrees_of_freedom);
double f_tail(double f, double numerator_freedom, double denominator_freedom);

/// The t with P(|T| <= t) = level.
double critical_value(double level, double degrees_of_freedom);

}  // namespace linlab
