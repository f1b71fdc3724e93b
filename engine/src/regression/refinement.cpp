#include "linlab/regression/refinement.h"

#include <cmath>
#include <limits>

#include "linlab/core/double_double.h"
#include "linlab/core/linalg.h"
#include "linlab/kernels/precise_pull.h"

namespace linlab {
namespace {

using Precise = std::vector<DoubleDouble>;

/// B'Wy in plain doubles, where B holds the factor's scaled columns: enough for a first guess.
Vector rough_pull(const Examples& examples, const Factor& factor, double target_scale) {
  Vector pull = Vector::Zero(examples.columns());
  add_transposed_times(examples.design,
                       (target_scale * examples.target).cwiseProduct(examples.weights), pull);
  return pull(factor.kept).cwiseProduct(factor.scale);
}

/// pull - penalty x: minus half the gradient.
Vector net_pull(const Precise& pull, const Precise& x, const Vector& penalty,
                const Factor& factor) {
  Vector net(count(x));
  for (Index k = 0; k < count(x); ++k) {
    const double lambda = penalty[factor.kept[k]] * factor.scale[k] * factor.scale[k];
    net[k] = (pull[k] + DoubleDouble{.high = -lambda} * x[k]).high;
  }
  return net;
}

Vector rounded(const Precise& values) {
  Vector result(count(values));
  for (Index i = 0; i < result.size(); ++i) result[i] = values[i].high;
  return result;
}

void add(Precise& x, const Vector& correction) {
  for (Index k = 0; k < count(x); ++k) x[k] = x[k] + DoubleDouble{.high = correction[k]};
}

}  // namespace

Refined refine_least_squares(const Examples& examples, const Vector& penalty,
                             const Factor& factor) {
  if (factor.rank() == 0) {
    return {Vector::Zero(examples.columns()), examples.target, 0, true};
  }
  constexpr Index most_passes = 40;
  constexpr double epsilon = std::numeric_limits<double>::epsilon();
  // A bound on the share of a correction that is still error after it has been applied.
  const double leftover = std::fmin(1, 100 * epsilon * std::pow(factor.condition_number, 2));
  const double target_scale =
      unit_scale(safe_norm(examples.target.cwiseProduct(examples.weights.cwiseSqrt())));

  Precise x(factor.rank());
  add(x, solve_factored(factor.r, rough_pull(examples, factor, target_scale)));
  Refined result;
  double previous_change = std::numeric_limits<double>::infinity();
  while (result.passes++ < most_passes) {
    auto [residuals, pull] = precise_pull(examples, factor.kept, factor.scale, target_scale, x);
    const Vector correction = solve_factored(factor.r, net_pull(pull, x, penalty, factor));
    add(x, correction);
    result.residuals = std::move(residuals);
    // The change is orthogonal to the final residual, so only its square enters their sum of
    // squares.
    const double change = (factor.r * correction).norm();
    if (change * change > epsilon / 8 * examples.weights.dot(result.residuals.cwiseAbs2())) {
      add_times(examples.design, -factor.expand(correction, examples.columns()), result.residuals);
    }

    const Vector sizes = rounded(x).cwiseAbs();
    result.settled = correction.norm() * leftover <= 1e-9 * std::fmax(sizes.norm(), 1);
    if (correction.norm() * leftover <= epsilon / 8 * sizes.minCoeff()) break;
    if (change >= previous_change) break;  // Only the rounding of double-double is left.
    previous_change = change;
  }
  // An exact fit leaves only the rounding of double-double, which must not pass for an effect.
  Vector solution = rounded(x);
  if (examples.weights.dot(result.residuals.cwiseAbs2()) < 1e-56) {
    result.residuals.setZero();
    solution = (solution.array().abs() > 1e-28 * solution.norm()).select(solution, 0.0);
  }
  result.coefficients = factor.expand(solution, examples.columns()) / target_scale;
  result.residuals /= target_scale;
  return result;
}

}  // namespace linlab
