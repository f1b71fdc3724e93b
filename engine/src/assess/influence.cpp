#include "linlab/assess/influence.h"

#include <cmath>
#include <limits>

#include "linlab/core/linalg.h"
#include "linlab/data/features.h"
#include "linlab/data/statistics.h"
#include "linlab/loss/linear_objective.h"
#include "linlab/regression/basis.h"
#include "linlab/regression/least_squares.h"
#include "linlab/sparse/absorbed.h"

namespace linlab {
namespace {

/// A leverage this near to 1 is 1 but for rounding.
constexpr double full_leverage = 1 - 1e-11;

/// The fit as the weighted least squares of its last Fisher scoring step.
struct Linearized {
  ExampleLosses each;
  Basis basis;
  Vector leverage;
};

Linearized linearize(const FittedModel& model) {
  Examples data = *model.examples;
  Vector scores = data.times(model.coefficients);
  scores += data.offset;
  ExampleLosses each = apply_loss(likelihood_loss(*model.family, model.link), scores, data.target);
  data.weights = data.weights.cwiseProduct(each.weights);
  Basis basis = Basis::of(data);
  Vector leverage = basis.leverage();
  for (double& h : leverage) h = h > full_leverage ? 1 : h;
  return {.each = std::move(each), .basis = std::move(basis), .leverage = std::move(leverage)};
}

double rounding_deviance(const Examples& examples) {
  return 1e-30 * examples.weights.dot(examples.target.cwiseAbs2());
}

/// The deviance of the other rows, given its estimate `rest`; 0 if it is only rounding. Beside a
/// gross outlier that estimate is a difference of huge numbers, so least squares is fitted again.
double deviance_without(const FittedModel& model, Index row, double rest, double deviance) {
  if (rest > 1e-6 * deviance) return rest;
  if (model.family != &gaussian_family || model.link != Link::identity) {
    return rest > 1e-13 * deviance ? rest : 0;
  }
  Examples others = *model.examples;
  others.weights[row] = 0;
  const double rounding = rounding_deviance(others);
  others.target -= others.offset;
  others.offset.setZero();
  rest = fit_least_squares(others).rss;
  return rest > rounding ? rest : 0;
}

}  // namespace

RowInfluence row_influence(const FittedModel& model, Statistic dispersion) {
  const Examples& data = *model.examples;
  const auto [each, basis, leverage] = linearize(model);
  const std::vector<Statistic> unknown(data.rows());
  RowInfluence found{each.scores, each.scores, leverage, unknown, unknown, unknown};
  for (Index i = 0; i < data.rows(); ++i) {
    found.fitted[i] = respond(model.link, each.scores[i]).mean;
    const double share = data.weights[i] > 0 ? 2 * data.weights[i] * each.values[i] : 0;
    found.residuals[i] =
        std::copysign(std::sqrt(std::max(share, 0.0)), data.target[i] - found.fitted[i]);
  }
  const double deviance = found.residuals.squaredNorm();
  const auto rank = double(basis.factor.rank());
  const double freedom = double(data.weighted_rows()) - rank;
  if (!dispersion || *dispersion == 0) return found;
  // The residuals of an exact fit are rounding, and their ratios mean nothing.
  const bool is_least_squares = model.family == &gaussian_family && model.estimates_dispersion;
  if (is_least_squares && deviance <= rounding_deviance(data)) return found;

  // snippet: influence
  // Leaving a row out multiplies its residual by 1 / (1 - h), so one fit tells of them all.
  for (Index i = 0; i < data.rows(); ++i) {
    const double h = leverage[i];
    if (h == 1) continue;
    const double r = found.residuals[i];
    const double pearson_squared =
        each.weights[i] > 0 ? data.weights[i] * std::pow(each.slopes[i], 2) / each.weights[i] : 0;
    found.standardized_residuals[i] = r / std::sqrt(*dispersion * (1 - h));
    found.cooks_distance[i] = pearson_squared * h / (std::pow(1 - h, 2) * *dispersion * rank);

    double noise_without = 1;
    if (model.estimates_dispersion) {
      if (freedom <= 1) continue;
      const double rest = deviance_without(model, i, deviance - r * r / (1 - h), deviance);
      if (rest == 0) continue;
      noise_without = rest / (freedom - 1);
    }
    const double drop = r * r + h * pearson_squared / (1 - h);
    found.studentized_residuals[i] = std::copysign(std::sqrt(drop / noise_without), r);
  }
  // end snippet
  return found;
}

// snippet: hc3
// The sandwich. Its bread is the identity in orthonormal coordinates, and its filling weighs each
// row by the square of the residual that the row would have if it were left out.
std::optional<Covariance> hc3_covariance(const FittedModel& model) {
  const auto [each, basis, leverage] = linearize(model);
  if (leverage.maxCoeff() == 1) return std::nullopt;
  const Vector left_out =
      model.examples->weights.array() * each.slopes.array() / (1 - leverage.array());
  const double unit = unit_scale(left_out.cwiseAbs().maxCoeff());
  const Examples& rows = basis.rows();
  const Matrix gram = weighted_gram(rows.design, rows.sparse, (unit * left_out).cwiseAbs2());
  if (const auto& sparse = basis.factor.absorbed)
    return sparse->covariance(sparse->factor, gram, 1 / unit);
  Eigensystem filling = eigensystem(gram);
  for (Index k = 0; k < filling.values.size(); ++k) {
    filling.vectors.col(k) *= std::sqrt(std::max(filling.values[k], 0.0)) / unit;
  }
  return Covariance{.root = product(basis.to_coefficients, filling.vectors)};
}
// end snippet

// The j-th diagonal entry of (A'WA)^-1 is 1 over what the other columns leave of column j.
Vector variance_inflation(const Examples& examples) {
  const Factor factor = factor_design(examples, Vector::Zero(examples.columns()));
  const Covariance covariance = factor.absorbed
                                    ? factor.absorbed->covariance(factor.absorbed->factor)
                                    : Covariance{.root = factor.whitening(examples.columns())};
  const auto [means, scales] = Scaling::of(examples.design, examples.weights, examples.sparse);
  const double total = std::sqrt(examples.weights.sum());
  Vector inflation = covariance.deviations();
  for (Index j = 0; j < examples.columns(); ++j) {
    const double spread = total * std::hypot(scales[j], examples.intercept ? 0 : means[j]);
    inflation[j] = std::pow(spread * inflation[j], 2);
  }
  for (const Indices& set : factor.dependent_sets) {
    for (const Index j : set) inflation[j] = std::numeric_limits<double>::infinity();
  }
  return inflation.tail(examples.columns() - (examples.intercept ? 1 : 0));
}

}  // namespace linlab
