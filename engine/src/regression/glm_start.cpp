#include "linlab/regression/glm_start.h"

#include <algorithm>
#include <cmath>

#include "linlab/core/error.h"
#include "linlab/data/statistics.h"
#include "linlab/diagnose/halfspaces.h"
#include "linlab/optim/minimizer.h"

namespace linlab {
namespace {

/// The mean target or, where the link cannot produce that, a mean that it can.
double typical_mean(const Examples& examples, const Family& family, Link link) {
  const ScoreRange range = score_range(family, link);
  const double mean = weighted_mean(examples.target, examples.weights);
  const double size = weighted_mean(examples.target.cwiseAbs(), examples.weights);
  for (const double candidate : {mean, size}) {
    const double score = score_of(link, candidate);
    if (score > range.low && score < range.high) return candidate;
  }
  return 0.5;
}

/// Scores near the targets. Each is pulled halfway to the typical mean, off the edge of the range,
/// and where scores have no bounds it then takes a Newton step of its own.
Vector first_scores(const LinearObjective& objective, const Family& family, Link link,
                    double typical) {
  const Vector& targets = objective.data().target;
  const double typical_score = score_of(link, typical);
  Vector linked = targets.unaryExpr([&](double y) {
    const double score = score_of(link, (y + typical) / 2);
    return std::isfinite(score) ? score : typical_score;
  });
  const auto [low, high] = score_range(family, link);
  if (link != family.default_link || std::isfinite(low) || std::isfinite(high)) return linked;
  return apply_loss(objective.loss(), linked, targets).working_responses();
}

/// Solves low < z.x + offset < high, made homogeneous by a last unknown t > 0 that multiplies
/// the offsets and the bounds.
std::optional<Vector> point_in_range(const Examples& examples, ScoreRange range) {
  const Index p = examples.columns();
  Matrix normals = Matrix::Zero(2 * examples.rows() + 1, p + 1);
  normals(0, p) = 1;
  Index next = 1;
  for (Index i = 0; i < examples.rows(); ++i) {
    for (const auto& [sign, bound] : {std::pair(1.0, range.low), std::pair(-1.0, range.high)}) {
      if (examples.weights[i] == 0 || std::isinf(bound)) continue;
      normals.row(next).head(p) = sign * examples.design.row(i);
      normals(next++, p) = sign * (examples.offset[i] - bound);
    }
  }
  const auto inside = widest_direction(Halfspaces::of(normals.topRows(next)).normalized());
  if (!inside) return std::nullopt;
  return Vector(inside->direction.head(p) / inside->direction[p]);
}

}  // namespace

bool has_valid_means(const Basis& basis, const Family& family, Link link) {
  return point_in_range(basis.examples, score_range(family, link)).has_value();
}

Vector starting_point(const Basis& basis, const LinearObjective& objective, const Family& family,
                      Link link) {
  const Examples& data = basis.rows();
  const double typical = typical_mean(data, family, link);
  const Vector constant = Vector::Constant(data.rows(), score_of(link, typical));

  std::optional<Iterate> best;
  const auto consider = [&](const Vector& coordinates) {
    Iterate candidate = objective.evaluate(coordinates);
    const bool is_finite = std::isfinite(candidate.value) && candidate.gradient.allFinite();
    if (is_finite && (!best || candidate.value < best->value)) best = std::move(candidate);
  };
  consider(basis.project(first_scores(objective, family, link, typical) - data.offset));
  // The constant's loss needs no pass over the design, and usually rules it out.
  const Vector constant_losses = apply_loss(objective.loss(), constant, data.target).values;
  if (!best || !(best->value < data.weights.dot(constant_losses))) {
    consider(basis.project(constant - data.offset));
  }
  // This link has two branches, and targets of both signs may need both.
  if (link == Link::inverse && data.target.minCoeff() < 0) {
    consider(basis.project(data.target.unaryExpr([](double y) { return y == 0 ? 0 : 1 / y; }) -
                           data.offset));
  }
  if (!best) {
    const Examples whitened = data.with_design(objective.design());
    if (const auto inside = point_in_range(whitened, score_range(family, link))) consider(*inside);
  }
  if (!best) {
    throw InvalidInput("no-valid-mean", "link",
                       "with it, no coefficients keep every mean finite and in the family's range");
  }
  return best->coefficients;
}

}  // namespace linlab
