#include "linlab/sparse/escape.h"

#include <cmath>

#include "linlab/core/linalg.h"
#include "linlab/optim/driver.h"
#include "linlab/optim/newton.h"

namespace linlab {
namespace {

/// The sign of each target is the way in which that row's loss falls for ever. A row whose loss has
/// a minimum must keep its score, and has a target of 0.
Examples escape_ways(const LinearObjective& objective) {
  Examples ways = objective.data();
  for (Index i = 0; i < ways.rows(); ++i) {
    ways.target[i] = objective.loss().escape(ways.target[i]);
    ways.weights[i] = ways.weights[i] > 0 ? 1 : 0;
    ways.offset[i] = 0;
  }
  return ways;
}

double margin_of(double score, double way) {
  if (way == 0) return -std::abs(score);
  return way > 0 ? score : -score;
}

struct Margins {
  double least = HUGE_VAL;
  double most = 0;
};

Margins margins_at(const Examples& ways, const Vector& direction) {
  const Vector scores = ways.times(direction);
  Margins found;
  for (Index i = 0; i < ways.rows(); ++i) {
    if (ways.weights[i] == 0) continue;
    const double margin = margin_of(scores[i], ways.target[i]);
    found = {std::min(found.least, margin), std::max(found.most, margin)};
  }
  return found;
}

/// Minimizes the sum of pull (score - target)^2 + (what the margin lacks of `wanted`)^2.
Vector push(const Examples& ways, Vector start, double pull, double wanted) {
  const Loss loss{.at = [=](double score, double way) -> LossValue {
    const bool is_short = margin_of(score, way) <= wanted;
    const double lack = is_short ? score - std::copysign(wanted, way) : 0;
    const double gap = score - way;
    const double bend = pull + (is_short ? 1 : 0);
    return {(pull * gap * gap + lack * lack) / 2, pull * gap + lack, bend, bend};
  }};
  const LinearObjective objective(ways, loss, {.scale = pull > 0 ? 1 / pull : 1});
  // Full steps settle all the levels at once, where a line search would stop at each one's kink.
  // But they can cycle.
  for (const bool line_search : {false, true}) {
    Newton newton(objective, start,
                  {.curvature = Curvature::expected,
                   .line_search = line_search,
                   .gradient_tolerance = -1,
                   .relative_tolerance = 1e-9,
                   .noise_floor = 1e-20});
    Report report;
    solve(newton, 40, report);
    start = newton.current().coefficients;
    if (report.status == Status::converged) break;
  }
  return start;
}

bool separates_all(const Examples& ways, const Vector& direction) {
  const Margins margins = margins_at(ways, direction);
  return margins.least > 1e-11 * margins.most;
}

}  // namespace

// As `weak_direction` does, it projects the sum of the rows' unit normals onto the cone of the
// directions that raise no loss. Each round aims at the last one's scores, and so takes what they
// lacked down by a further 1e-8.
Vector sparse_escape_route(const LinearObjective& objective) {
  Examples ways = escape_ways(objective);
  Vector route = Vector::Zero(objective.size());
  Vector aims = squared_lengths(ways.design);
  for (const auto& [i, j, value] : ways.sparse.cells) aims[i] += value * value;
  for (double& aim : aims) aim = aim > 0 ? 1 / std::sqrt(aim) : 0;
  aims *= std::sqrt(double(aims.size())) / safe_norm(aims);
  for (int round = 0; round < 4; ++round) {
    for (Index i = 0; i < ways.rows(); ++i) {
      double& way = ways.target[i];
      if (way != 0) way = std::copysign(std::max(std::abs(aims[i]), 1e-300), way);
    }
    route = push(ways, route, 1e-8, 0);
    const Margins margins = margins_at(ways, route);
    if (margins.most < 1e-5) break;
    if (margins.least >= -1e-11 * margins.most) return route;
    aims = ways.times(route);
  }
  return Vector::Zero(objective.size());
}

Separation find_sparse_separation(const LinearObjective& objective, const Vector& guess) {
  const Examples ways = escape_ways(objective);
  const double total = ways.weights.sum();
  if (objective.combination().penalty.size() > 0) {
    // Only the intercept is free, and it moves every row the same way.
    const bool is_one_way = std::abs(ways.weights.dot(ways.target)) == total;
    return ways.intercept && is_one_way ? Separation::complete : Separation::none;
  }
  double free_rows = 0;
  for (Index i = 0; i < ways.rows(); ++i) free_rows += ways.weights[i] * std::abs(ways.target[i]);
  if (free_rows == 0) return Separation::none;
  if (free_rows == total &&
      (separates_all(ways, guess) || separates_all(ways, push(ways, guess, 0, 1)))) {
    return Separation::complete;
  }
  return safe_norm(sparse_escape_route(objective)) > 0 ? Separation::quasi : Separation::none;
}

}  // namespace linlab
