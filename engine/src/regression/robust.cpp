#include "linlab/regression/robust.h"

#include <cmath>

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/data/statistics.h"
#include "linlab/diagnose/columns.h"
#include "linlab/optim/driver.h"
#include "linlab/optim/newton.h"
#include "linlab/regression/basis.h"

namespace linlab {
namespace {

using LossAtScale = std::function<Loss(double scale)>;

double mad_scale(const Examples& examples, const Vector& residuals) {
  constexpr double gaussian_mad = 0.6744897501960817;
  return quantile(residuals(positive_entries(examples.weights)).cwiseAbs(), 0.5) / gaussian_mad;
}

/// Where too few rows lie in a loss's quadratic core to determine a Newton step, full reweighting
/// crawls. Keeping a little of the reweighting instead lets the line search reach the next kink.
Loss with_light_reweighting(const Loss& loss) {
  return {.at = [loss](double score, double target) {
    LossValue at = loss.at(score, target);
    at.weight = std::fmax(at.curvature, 0) + 1e-3 * at.weight;
    return at;
  }};
}

/// Minimizes the loss at one scale, moving `coordinates`.
void descend(const Basis& basis, const Loss& loss, const Stopping& stopping, Vector& coordinates,
             Report& report) {
  const double first = LinearObjective(basis.examples, loss).evaluate(coordinates).value;
  const LinearObjective objective(basis.examples, loss, {.scale = unit_scale(first)});
  const Examples& data = basis.examples;
  const Vector bends = data.weights.cwiseProduct(objective.losses(coordinates).weights);
  const double size = objective.combination().scale * double(data.columns()) *
                      bends.cwiseProduct(data.target).dot(data.target);
  Newton newton(
      objective, coordinates,
      {.relative_tolerance = stopping.tolerance.value_or(1e-9), .noise_floor = 1e-29 * size});
  solve(newton, stopping.max_iterations.value_or(500), report);
  coordinates = newton.current().coefficients;
}

/// Fits a correction to `start`, so that a large offset in y costs no digits.
RobustFit fit_robust(const Examples& examples, const Basis& original_basis, const Vector& start,
                     const LossAtScale& loss_at, std::optional<double> fixed_scale,
                     const Stopping& stopping) {
  constexpr int most_rescalings = 500;
  examples.require_moderate_target();
  Basis basis = original_basis;
  basis.examples.target = examples.target - examples.design * start;
  Vector coordinates = Vector::Zero(basis.examples.columns());
  const auto residuals = [&]() -> Vector {
    return basis.examples.target - basis.examples.design * coordinates;
  };
  const double rounding = 2e-15 * typical_size(examples.target, examples.weights);
  const double spread = typical_spread(examples.target, examples.weights);

  RobustFit fit;
  describe_columns(examples, basis.factor, fit.report);
  double scale = fixed_scale.value_or(mad_scale(examples, residuals()));
  const double negligible = std::fmax(1e-10 * std::fmin(scale, spread), 8 * rounding);
  for (int round = 1;; ++round) {
    if (!fixed_scale && scale <= negligible) {
      // Half the rows or more lie on the fit.
      fit.report.notes.push_back({.code = "zero-scale"});
      fit.report.status = Status::converged;
      scale = 0;
      break;
    }
    descend(basis, loss_at(scale), stopping, coordinates, fit.report);
    if (fixed_scale || fit.report.status != Status::converged) break;
    const double next = mad_scale(examples, residuals());
    if (std::abs(next - scale) <= 1e-11 * scale + rounding) break;
    if (round == most_rescalings) {
      fit.report.status = Status::iteration_limit;
      break;
    }
    // Late rounds are damped, since the median can make the plain iteration cycle.
    scale = round < 50 ? next : (scale + next) / 2;
  }
  fit.coefficients = start + basis.to_coefficients * coordinates;
  fit.scale = scale;
  if (scale > 0) {
    const Iterate last = LinearObjective(examples, loss_at(scale)).evaluate(fit.coefficients);
    fit.objective = last.value;
    fit.report.gradient_norm = safe_norm(last.gradient);
  }
  return fit;
}

/// Huber's fit does not depend on how far out a far residual is, but its rounding does. So a
/// target that is wild, beside the others and the loss's `bend`, is brought in.
Examples with_tamed_targets(const Examples& examples, double bend) {
  const double far = 1e4 * (typical_spread(examples.target, examples.weights) + bend);
  if (far == 0 || examples.target.maxCoeff() - examples.target.minCoeff() <= far) return examples;
  Examples tamed = examples;
  const Vector fitted = examples.design * fit_least_absolute(examples).coefficients;
  tamed.target = examples.target.cwiseMin((fitted.array() + far).matrix())
                     .cwiseMax((fitted.array() - far).matrix());
  return tamed;
}

}  // namespace

RobustFit fit_huber(const Examples& examples, double delta, std::optional<double> scale,
                    const Stopping& stopping) {
  require_option(delta > 0, "delta", "it must be positive");
  const Examples tamed = with_tamed_targets(examples, delta * scale.value_or(0));
  const Basis basis = Basis::of(tamed);
  const Vector start = basis.to_coefficients * basis.project(tamed.target);
  const auto loss_at = [delta](double unit) {
    return with_light_reweighting(huber_loss(delta * unit));
  };
  RobustFit fit = fit_robust(tamed, basis, start, loss_at, scale, stopping);
  if (const double unit = fit.scale.value_or(0); unit > 0) {
    fit.objective = LinearObjective(examples, loss_at(unit)).evaluate(fit.coefficients).value;
  } else {
    fit.coefficients =
        fit_least_absolute(examples).coefficients;  // The limit as the scale shrinks.
  }
  return fit;
}

RobustFit fit_student(const Examples& examples, double degrees_of_freedom,
                      std::optional<double> scale, const Stopping& stopping) {
  require_option(degrees_of_freedom > 0, "df", "it must be positive");
  const auto loss_at = [=](double unit) { return student_loss(degrees_of_freedom, unit); };
  return fit_robust(examples, Basis::of(examples), fit_least_absolute(examples).coefficients,
                    loss_at, scale, stopping);
}

}  // namespace linlab
