#include "linlab/assess/likelihood.h"

#include <array>
#include <cmath>
#include <numbers>

#include "linlab/family/special.h"

namespace linlab {
namespace {

/// log(k^k e^-k / k!): the Poisson log probability of a count at its own mean.
double log_peak(double k) { return x_log_y(k, k) - k - std::lgamma(k + 1); }

/// The same, looked up for the small counts that fill most tables.
double quick_log_peak(double k) {
  static const auto small = [] {
    std::array<double, 256> values{};
    for (std::size_t whole = 0; whole < values.size(); ++whole) {
      values[whole] = log_peak(double(whole));
    }
    return values;
  }();
  return k < double(small.size()) && k == std::floor(k) ? small[std::size_t(k)] : log_peak(k);
}

/// The log-likelihood if every mean were its target.
double saturated(const Examples& examples, const Family& family, double dispersion) {
  // The terms that every row shares.
  double total = 0;
  if (&family == &gaussian_family) {
    total = -double(examples.weighted_rows()) * std::log(2 * std::numbers::pi * dispersion) / 2;
  } else if (&family == &gamma_family) {
    total = examples.weights.sum() * (log_peak(1 / dispersion) - std::log(dispersion));
  }
  for (Index i = 0; i < examples.rows(); ++i) {
    const double w = examples.weights[i];
    const double y = examples.target[i];
    if (w == 0) continue;
    if (&family == &gaussian_family) {
      if (w != 1) total += std::log(w) / 2;
    } else if (&family == &gamma_family) {
      total -= w * std::log(y);
    } else if (&family == &poisson_family) {
      total += w * quick_log_peak(y);
    } else if (y > 0 && y < 1) {
      total += log_peak(w * y) + log_peak(w * (1 - y)) - log_peak(w);
    }
  }
  return total;
}

}  // namespace

Criteria information_criteria(const Examples& examples, const Family& family, double deviance,
                              Index rank) {
  const auto rows = double(examples.weighted_rows());
  const bool has_noise = family.estimates_dispersion;
  if (has_noise && (deviance <= 0 || double(rank) >= rows)) return {};
  const double shared_by = &family == &gamma_family ? examples.weights.sum() : rows;
  const double dispersion = has_noise ? deviance / shared_by : 1;
  const double value = saturated(examples, family, dispersion) - deviance / dispersion / 2;
  if (!std::isfinite(value)) return {};
  const auto parameters = double(rank + (has_noise ? 1 : 0));
  return {.log_likelihood = value,
          .aic = 2 * parameters - 2 * value,
          .bic = std::log(rows) * parameters - 2 * value};
}

}  // namespace linlab
