#include "linlab/regression/glm_optimum.h"

#include <cmath>

#include "linlab/core/linalg.h"
#include "linlab/data/statistics.h"
#include "linlab/optim/checked_newton.h"
#include "linlab/optim/warm_start.h"
#include "linlab/regression/glm_start.h"

namespace linlab {
namespace {

/// Whether some fitted score has run into the edge of the range that the family allows. In a
/// finished fit, only a target on that edge can have drawn it there.
bool touches_boundary(const Examples& examples, const Vector& scores, const Family& family,
                      Link link, bool is_finished) {
  const auto [low, high] = score_range(family, link);
  if (std::isinf(low) && std::isinf(high)) return false;
  const double near = 1e-6 * (scores.maxCoeff() - scores.minCoeff());
  for (const Index i : positive_entries(examples.weights)) {
    if (std::fmin(scores[i] - low, high - scores[i]) > near) continue;
    const double wanted = score_of(link, examples.target[i]);
    if (!is_finished || wanted == low || wanted == high) return true;
  }
  return false;
}

/// The Hessian from a sample of the rows. Were every row's curvature c, the whole Hessian would be
/// known, since the basis is orthonormal. So the sample only estimates the departure from that.
Matrix sampled_hessian(const Basis& basis, const LinearObjective& sample, const Vector& at) {
  const Examples& rows = sample.data();
  const Vector& curvatures = sample.losses(at).weights;
  const double c = weigh(rows.weights, curvatures).sum / rows.weights.sum();
  Matrix sums = weighted_gram(rows.design, weigh(rows.weights, curvatures.array() - c).each);
  const Matrix& map = basis.unapplied_map;
  if (map.size() > 0) sums = cross_product(map, product(sums, map));
  sums.diagonal().array() += c;
  if (basis.penalty.size() > 0) sums -= c * basis.penalty;
  return sample.combination().with_penalty(sums);
}

}  // namespace

GlmOptimum find_glm_optimum(const Basis& basis, const Family& family, Link link,
                            const Stopping& stopping, Report& report) {
  LinearObjective objective(basis.rows(), likelihood_loss(family, link), {.penalty = basis.penalty},
                            basis.unapplied_map);
  Vector start = starting_point(basis, objective, family, link);

  // Scaled to start near 1, so that the line search's slack means the same in any units.
  const double rounding = rounding_scale(objective, family, link);
  const double scale = unit_scale(objective.evaluate(start).value + 1e-16 * rounding);
  objective.rescale(scale);
  if (const auto sample = hessian_sample(basis.rows(), objective.size())) {
    const LinearObjective rough(*sample, objective.loss(), objective.combination(),
                                basis.unapplied_map);
    const auto hessian = [&](const Vector& at) { return sampled_hessian(basis, rough, at); };
    start = warm_start(objective, hessian, start, stopping, report).coefficients;
  }
  const bool is_canonical = link == family.default_link;
  Newton newton(objective, start,
                {.curvature = is_canonical ? Curvature::expected : Curvature::observed,
                 .gradient_tolerance = -1,
                 .relative_tolerance = stopping.tolerance.value_or(1e-9),
                 .noise_floor = 1e-28 * scale * rounding});
  solve_checked(
      newton, stopping.max_iterations.value_or(200),
      [&](const Vector& coordinates) { return is_balanced(objective, coordinates); },
      [&](const Vector& coordinates) { return find_separation(objective, coordinates); }, report);

  const Vector& coordinates = newton.current().coefficients;
  GlmOptimum optimum{.coordinates = coordinates, .each = objective.losses(coordinates)};
  if (report.status != Status::no_finite_optimum &&
      touches_boundary(basis.rows(), optimum.each.scores, family, link,
                       report.status == Status::converged)) {
    report.notes.push_back({.code = "mean-at-boundary"});
  }
  if (basis.unapplied_map.size() > 0) optimum.gradient = objective.summed_gradient(coordinates);
  if (is_canonical && basis.penalty.size() == 0) optimum.information = newton.hessian() / scale;
  return optimum;
}

}  // namespace linlab
