#include "linlab/regression/refinement.h"

#include <cmath>
#include <limits>

#include "linlab/core/double_double.h"
#include "linlab/core/linalg.h"
#include "linlab/kernels/precise_pull.h"
#include "linlab/sparse/precise_pull.h"

namespace linlab {
namespace {

using Precise = std::vector<DoubleDouble>;

double scale_of_target(const Examples& examples) {
  return unit_scale(safe_norm(examples.target.cwiseProduct(examples.weights.cwiseSqrt())));
}

Vector weighted_target(const Examples& examples) {
  return (scale_of_target(examples) * examples.target).cwiseProduct(examples.weights);
}

/// B'Wy in plain doubles, where B holds the factor's scaled columns: enough for a first guess.
Vector rough_pull(const Examples& examples, const Factor& factor) {
  const Vector pull =
      factor.pull.size() > 0 ? factor.pull : examples.transposed_times(weighted_target(examples));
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

/// The shortest residual for which the quick `split_pull` is sure of 13 digits, both of it and of
/// every coefficient. Infinite if it never is, or if the design is too small for it to matter.
double shortest_for_split(const Examples& examples, const Factor& factor, const Vector& x) {
  constexpr double share = 1e-13;
  const bool is_plain = !factor.absorbed && factor.rotated_target.size() == 0 &&
                        examples.design_rounding.size() == 0 && factor.scale.minCoeff() > 1e-40 &&
                        factor.scale.maxCoeff() < 1e40;
  if (examples.design.size() < 20'000 || !is_plain || examples.weights.minCoeff() == 0) {
    return HUGE_VAL;
  }
  // Errors in the residuals reach x through R^-1 Q', and errors in the pull through R^-1 R^-T.
  const SplitErrors errors = split_errors(examples);
  const double in_residuals = errors.residuals * x.lpNorm<1>();
  const double in_pull = errors.pull * 2;  // The residuals are no longer than the scaled targets.
  Vector bounds = Vector::Zero(x.size());
  for (Index k = 0; k < x.size(); ++k) {
    const Vector sizes = factor.r_inverse.col(k).cwiseAbs();
    add_multiple(sizes, in_residuals + in_pull * sizes.sum(), bounds);
  }
  for (Index k = 0; k < x.size(); ++k) {
    if (!(bounds[k] < share * std::abs(x[k]))) return HUGE_VAL;
  }
  return in_residuals / share;
}

void add(Precise& x, const Vector& correction) {
  for (Index k = 0; k < count(x); ++k) x[k] = x[k] + DoubleDouble{.high = correction[k]};
}

}  // namespace

Factor factor_for_refinement(const Examples& examples, const Vector& penalty) {
  return factor_design(examples, penalty, weighted_target(examples));
}

Refined refine_least_squares(const Examples& examples, const Vector& penalty,
                             const Factor& factor) {
  if (factor.rank() == 0) {
    return {Vector::Zero(examples.columns()), examples.target, 0, true};
  }
  constexpr Index most_passes = 40;
  constexpr double epsilon = std::numeric_limits<double>::epsilon();
  // A bound on the share of a correction that is still error after it has been applied.
  const double leftover = std::fmin(1, 100 * epsilon * std::pow(factor.condition_number, 2));
  const double target_scale = scale_of_target(examples);

  Precise x(factor.rank());
  add(x, factor.solve(rough_pull(examples, factor)));
  double shortest_residual = shortest_for_split(examples, factor, rounded(x));
  Refined result;
  double previous_change = std::numeric_limits<double>::infinity();
  while (result.passes++ < most_passes) {
    const bool is_split = std::isfinite(shortest_residual);
    auto [residuals, pull] = is_split ? split_pull(examples, factor.scale, target_scale, x)
                                      : (factor.absorbed ? sparse_precise_pull : precise_pull)(
                                            examples, factor.kept, factor.scale, target_scale, x);
    const double squares = examples.weights.dot(residuals.cwiseAbs2());
    if (is_split && squares < shortest_residual * shortest_residual) {
      shortest_residual = HUGE_VAL;
      continue;
    }
    const Vector net = net_pull(pull, x, penalty, factor);
    const Vector correction = factor.solve(net);
    add(x, correction);
    result.residuals = std::move(residuals);
    // The change is orthogonal to the final residual, so only its square enters their sum of
    // squares.
    const double change =
        factor.absorbed ? std::sqrt(std::abs(correction.dot(net))) : (factor.r * correction).norm();
    result.pull.resize(0);
    if (change * change > epsilon / 8 * squares) {
      add_multiple(examples.times(factor.expand(correction, examples.columns())), -1,
                   result.residuals);
    } else if (is_split) {
      result.pull = rounded(pull).cwiseQuotient(factor.scale) / target_scale;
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
