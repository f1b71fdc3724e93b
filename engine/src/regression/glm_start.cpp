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

/// `work` of each target. Classes and small counts have few values, so it does each of them once.
Vector by_target(const Vector& targets, const std::function<Vector(const Vector&)>& work) {
  const Index most = std::min<Index>(targets.size() / 4, 1000);
  constexpr double rounder = 0x1p52;  // Adding it rounds to a whole number.
  double largest = 0;
  for (const double y : targets) {
    if (!(y >= 0 && y < double(most)) || y != y + rounder - rounder) return work(targets);
    if (y > largest) largest = y;
  }
  const Index values = Index(largest) + 1;
  Vector each(values);
  for (Index y = 0; y < values; ++y) each[y] = double(y);
  each = work(each);
  Vector made(targets.size());
  for (Index i = 0; i < made.size(); ++i) made[i] = each[Index(targets[i])];
  return made;
}

/// The scores of the targets, each pulled halfway to the typical mean, off the edge of the range.
Vector near_scores(Vector targets, Link link, double typical) {
  const double typical_score = score_of(link, typical);
  for (double& y : targets) {
    const double score = score_of(link, (y + typical) / 2);
    y = std::isfinite(score) ? score : typical_score;
  }
  return targets;
}

/// Where scores have no bounds, each of those then takes a Newton step of its own.
Vector first_scores(const LinearObjective& objective, const Family& family, Link link,
                    double typical) {
  const ScoreRange range = score_range(family, link);
  const bool steps = link == family.default_link && std::isinf(range.low) && std::isinf(range.high);
  return by_target(objective.data().target, [&](const Vector& targets) {
    const Vector linked = near_scores(targets, link, typical);
    return steps ? apply_loss(objective.loss(), linked, targets).working_responses() : linked;
  });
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

double constant_loss(const Examples& examples, const Loss& loss, double score) {
  const Vector losses = by_target(examples.target, [&](const Vector& targets) {
    return apply_loss(loss, Vector::Constant(targets.size(), score), targets).values;
  });
  return weigh(examples.weights, losses).sum;
}

double rounding_scale(const LinearObjective& objective, const Family& family, Link link) {
  const Examples& data = objective.data();
  const double typical = typical_mean(data, family, link);
  const Vector sizes = by_target(data.target, [&](const Vector& targets) {
    Vector each = near_scores(targets, link, typical);
    for (double& entry : each) {
      const Response at = respond(link, entry);
      const double variance = family.variance(at).value;
      const double in_score = at.slope * entry * (at.slope * entry / variance);
      const double size = in_score + at.mean * at.mean / std::fmax(variance, 1e-4 * at.mean);
      entry = variance > 0 && std::isfinite(size) ? size : 0;
    }
    return each;
  });
  return weigh(data.weights, sizes).sum;
}

bool has_valid_means(const Basis& basis, const Family& family, Link link) {
  return point_in_range(basis.examples, score_range(family, link)).has_value();
}

Vector starting_point(const Basis& basis, const LinearObjective& objective, const Family& family,
                      Link link) {
  const Examples& data = basis.rows();
  const double typical = typical_mean(data, family, link);
  const double constant = score_of(link, typical);

  std::optional<Iterate> best;
  const auto consider = [&](const Vector& coordinates) {
    Iterate candidate = objective.evaluate(coordinates);
    const bool is_finite = std::isfinite(candidate.value) && candidate.gradient.allFinite();
    if (is_finite && (!best || candidate.value < best->value)) best = std::move(candidate);
  };
  consider(basis.project(first_scores(objective, family, link, typical) - data.offset));
  // The constant's loss needs no pass over the design, and usually rules it out.
  if (!best || !(best->value < constant_loss(data, objective.loss(), constant))) {
    consider(basis.project(constant - data.offset.array()));
  }
  // This link has two branches, and targets of both signs may need both.
  if (link == Link::inverse && data.target.minCoeff() < 0) {
    consider(basis.project(data.target.unaryExpr([](double y) { return y == 0 ? 0 : 1 / y; }) -
                           data.offset));
  }
  // Offsets can push the constant out of a range with one bound. A lower or higher one stays in.
  const ScoreRange range = score_range(family, link);
  if (!best && std::isinf(range.low) != std::isinf(range.high)) {
    const double worst = std::isinf(range.low) ? data.offset.maxCoeff() : data.offset.minCoeff();
    consider(basis.project(Vector::Constant(data.rows(), constant - worst)));
  }
  if (!best) {
    const Examples whitened = data.with_design(objective.design());
    if (const auto inside = point_in_range(whitened, range)) consider(*inside);
  }
  if (!best) {
    throw InvalidInput("no-valid-mean", "link",
                       "with it, no coefficients keep every mean finite and in the family's range");
  }
  return best->coefficients;
}

}  // namespace linlab
