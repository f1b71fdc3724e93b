#include "linlab/regression/refinement.h"

#include <cmath>
#include <limits>

#include "linlab/core/double_double.h"
#include "linlab/core/linalg.h"

namespace linlab {
namespace {

using Precise = std::vector<DoubleDouble>;

/// The problem in the factor's scaled columns, with the target scaled by a power of two as well.
class ScaledProblem {
 public:
  ScaledProblem(const Examples& examples, const Vector& penalty, const Factor& factor)
      : examples_(&examples),
        penalty_(&penalty),
        factor_(&factor),
        target_scale_(
            unit_scale(safe_norm(examples.target.cwiseProduct(examples.weights.cwiseSqrt())))) {}

  [[nodiscard]] double target_scale() const { return target_scale_; }

  /// A'Wy in plain doubles: enough for a first guess.
  [[nodiscard]] Vector rough_pull() const {
    const Vector weighted = (target_scale_ * examples_->target).cwiseProduct(examples_->weights);
    Vector pull(factor_->rank());
    for (Index k = 0; k < pull.size(); ++k) {
      pull[k] = (examples_->design.col(factor_->kept[k]) * factor_->scale[k]).dot(weighted);
    }
    return pull;
  }

  [[nodiscard]] Precise residuals(const Precise& x) const {
    Precise r(examples_->rows());
    for (Index i = 0; i < count(r); ++i) r[i].high = target_scale_ * examples_->target[i];
    for (Index k = 0; k < count(x); ++k) {
      for (Index i = 0; i < count(r); ++i) r[i] = r[i] - entry(i, k) * x[k];
    }
    return r;
  }

  /// A'Wr - penalty x: minus half the gradient.
  [[nodiscard]] Vector pull(const Precise& x, Precise r) const {
    for (Index i = 0; i < count(r); ++i) r[i] = r[i] * DoubleDouble{.high = examples_->weights[i]};
    Vector pull(count(x));
    for (Index k = 0; k < count(x); ++k) {
      const double lambda = (*penalty_)[factor_->kept[k]] * factor_->scale[k] * factor_->scale[k];
      DoubleDouble sum = DoubleDouble{.high = -lambda} * x[k];
      for (Index i = 0; i < count(r); ++i) sum = sum + entry(i, k) * r[i];
      pull[k] = sum.high;
    }
    return pull;
  }

 private:
  [[nodiscard]] DoubleDouble entry(Index i, Index k) const {
    const Index j = factor_->kept[k];
    const Matrix& rounding = examples_->design_rounding;
    return {.high = examples_->design(i, j) * factor_->scale[k],
            .low = rounding.size() > 0 ? rounding(i, j) * factor_->scale[k] : 0};
  }

  const Examples* examples_;
  const Vector* penalty_;
  const Factor* factor_;
  double target_scale_;
};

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
  const ScaledProblem problem(examples, penalty, factor);

  Precise x(factor.rank());
  add(x, solve_factored(factor.r, problem.rough_pull()));
  Refined result;
  double previous_change = std::numeric_limits<double>::infinity();
  while (result.passes++ < most_passes) {
    const Precise residuals = problem.residuals(x);
    const Vector correction = solve_factored(factor.r, problem.pull(x, residuals));
    add(x, correction);
    result.residuals =
        rounded(residuals) - examples.design * factor.expand(correction, examples.columns());

    const Vector sizes = rounded(x).cwiseAbs();
    const double change = (factor.r * correction).norm();
    result.settled = correction.norm() * leftover <= 1e-9 * std::fmax(sizes.norm(), 1);
    if (correction.norm() * leftover <= epsilon / 8 * sizes.minCoeff()) break;
    if (change >= previous_change) break;  // Only the rounding of double-double is left.
    previous_change = change;
  }
  result.coefficients = factor.expand(rounded(x), examples.columns()) / problem.target_scale();
  result.residuals /= problem.target_scale();
  return result;
}

}  // namespace linlab
