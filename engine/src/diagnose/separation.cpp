#include "linlab/diagnose/separation.h"

#include <cmath>

#include "linlab/regression/basis.h"
#include "linlab/sparse/escape.h"

namespace linlab {
namespace {

constexpr double smallest_sure_pull = 1e-7;

Indices unpenalized_columns(const LinearObjective& objective) {
  const Matrix& penalty = objective.combination().penalty;
  Indices columns;
  for (Index j = 0; j < objective.size(); ++j) {
    if (penalty.size() == 0 || penalty(j, j) == 0) columns.push_back(j);
  }
  return columns;
}

/// What a direction of the unpenalized coefficients must satisfy to raise no loss; empty if no
/// example's loss could fall for ever.
std::optional<Halfspaces> escape_conditions(const LinearObjective& objective) {
  const Examples& data = objective.data();
  Indices rows;
  std::vector<double> signs;
  bool can_escape = false;
  for (Index i = 0; i < data.rows(); ++i) {
    if (data.weights[i] == 0) continue;
    // An example whose loss has a minimum must keep its score: that is two inequalities.
    const int escape = objective.loss().escape(data.target[i]);
    can_escape = can_escape || escape != 0;
    for (const int sign : {1, -1}) {
      if (escape == -sign) continue;
      rows.push_back(i);
      signs.push_back(sign);
    }
  }
  const Indices columns = unpenalized_columns(objective);
  if (!can_escape || columns.empty()) return std::nullopt;
  Matrix normals = objective.design()(rows, columns);
  for (Index k = 0; k < normals.rows(); ++k) normals.row(k) *= signs[k];
  return Halfspaces::of(std::move(normals));
}

}  // namespace

// snippet: separation
void report_separation(Separation found, Report& report) {
  if (found == Separation::none) return;
  report.status = Status::no_finite_optimum;
  report.notes.push_back(
      {.code = found == Separation::complete ? "complete-separation" : "quasi-separation"});
}

Separation find_separation(const Halfspaces& halfspaces, const Vector& guess) {
  const Halfspaces unit = halfspaces.normalized();
  if (unit.margins(guess).minCoeff() > 1e-11 * guess.norm()) return Separation::complete;
  if (!weak_direction(unit)) return Separation::none;
  return widest_direction(unit) ? Separation::complete : Separation::quasi;
}
// end snippet

Separation find_separation(const LinearObjective& objective, const Vector& guess) {
  if (!objective.data().sparse.empty()) return find_sparse_separation(objective, guess);
  const auto conditions = escape_conditions(objective);
  if (!conditions) return Separation::none;
  return find_separation(*conditions, guess(unpenalized_columns(objective)));
}

Vector escape_route(const LinearObjective& objective) {
  if (!objective.data().sparse.empty()) return sparse_escape_route(objective);
  Vector route = Vector::Zero(objective.size());
  const auto conditions = escape_conditions(objective);
  if (const auto found = conditions ? weak_direction(*conditions) : std::nullopt) {
    route(unpenalized_columns(objective)) = *found;
  }
  return route;
}

Separation find_separation(const Examples& examples, Index classes, const Vector& guess) {
  Indices rows;
  Indices labels;
  for (Index i = 0; i < examples.rows(); ++i) {
    if (examples.weights[i] == 0) continue;
    rows.push_back(i);
    labels.push_back(examples.label(i));
  }
  return find_separation(Halfspaces::of_classes(examples.subset(rows).design, labels, classes),
                         guess);
}

bool is_balanced(const LinearObjective& objective, const Vector& coefficients) {
  const Examples& data = objective.data();
  const Vector pulls = data.weights.cwiseProduct(objective.losses(coefficients).slopes).cwiseAbs();
  // Rounding in the gradient grows with the targets, also where they are fitted exactly.
  const double sure = smallest_sure_pull * data.weights.maxCoeff() *
                      std::fmax(1, data.target.cwiseAbs().maxCoeff());
  double least = HUGE_VAL;
  for (Index i = 0; i < data.rows(); ++i) {
    if (pulls[i] >= least || data.weights[i] == 0) continue;
    if (objective.loss().escape(data.target[i]) != 0) least = pulls[i];
  }
  // Along a unit direction that separates, the pulls would add up to least / sqrt(w) or more.
  const double imbalance =
      objective.evaluate(coefficients).gradient.norm() / objective.combination().scale;
  return least >= sure && imbalance <= 0.01 * least / std::sqrt(data.weights.maxCoeff());
}

bool is_balanced(const SoftmaxObjective& objective, const Vector& coefficients) {
  const double imbalance = objective.evaluate(coefficients).gradient.norm();
  const double least = softmax_rows(objective.scores(coefficients)).minCoeff();
  return least > smallest_sure_pull && imbalance <= 1e-3 * least / double(objective.examples());
}

bool is_linearly_separable(const Examples& examples) {
  if (examples.design.isZero(0)) return false;
  const Matrix normals = examples.signs().asDiagonal() * Basis::of(examples).examples.design;
  return widest_direction(Halfspaces::of(normals).normalized()).has_value();
}

}  // namespace linlab
