#include "linlab/regression/glm.h"

#include <cmath>
#include <limits>

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/data/statistics.h"
#include "linlab/diagnose/columns.h"
#include "linlab/diagnose/separation.h"
#include "linlab/regression/glm_optimum.h"
#include "linlab/regression/glm_start.h"
#include "linlab/sparse/absorbed.h"

namespace linlab {
namespace {

constexpr double normal_freedom = std::numeric_limits<double>::infinity();

/// The terms, other than the intercept, whose coefficients run away under quasi-separation.
Indices escaping_columns(const Basis& basis, const LinearObjective& objective,
                         const Examples& original) {
  const Vector direction = basis.coefficients(escape_route(objective));
  const Vector reach = direction.cwiseAbs().cwiseProduct(original.peaks());
  Indices columns = positive_entries(reach.array() - 1e-6 * reach.maxCoeff());
  if (original.intercept) std::erase(columns, 0);
  return columns;
}

Statistic null_deviance(const Examples& examples, const Family& family, Link link) {
  const Loss loss = likelihood_loss(family, link);
  // With no offset, the best constant mean is the mean of the targets.
  const double of_mean = score_of(link, weighted_mean(examples.target, examples.weights));
  const ScoreRange range = score_range(family, link);
  double half = 0;
  if (!examples.intercept) {
    half = weigh(examples.weights, apply_loss(loss, examples.offset, examples.target).values).sum;
  } else if (examples.offset.isZero(0) && of_mean > range.low && of_mean < range.high) {
    half = constant_loss(examples, loss, of_mean);
  } else {
    const Basis basis = Basis::of(examples.with_design(Matrix::Ones(examples.rows(), 1)));
    if (!has_valid_means(basis, family, link)) return std::nullopt;
    Report report;
    half =
        weigh(examples.weights, find_glm_optimum(basis, family, link, {}, report).each.values).sum;
    if (report.status != Status::converged) return std::nullopt;
  }
  return std::isfinite(2 * half) ? Statistic(2 * half) : std::nullopt;
}

/// sum w (y - mu)^2 / V(mu)
double pearson_statistic(const Examples& examples, const ExampleLosses& each) {
  const auto counts = examples.weights.array() > 0 && each.weights.array() > 0;
  return counts
      .select(examples.weights.array() * each.slopes.array().square() / each.weights.array(), 0.0)
      .sum();
}

/// Wald inference from the expected information H. Under a penalty P it is the sandwich
/// (H + P)^-1 H (H + P)^-1, and only standard errors are given.
Inference wald_inference(const Basis& basis, const Matrix& information, const GlmFit& fit,
                         double freedom, double level) {
  const bool penalized = basis.penalty.size() > 0;
  Inference inference = Inference::none(fit.coefficients.size());
  if (!fit.dispersion) return inference;
  const auto r = cholesky(penalized ? information + basis.penalty : information);
  if (!r) return inference;
  const Matrix root = invert_upper(*r);
  Matrix covariance = product(root, root.transpose());
  if (penalized) covariance = product(covariance, product(information, covariance));
  Inference full = infer(fit.coefficients, mapped_deviations(basis.to_coefficients, covariance),
                         std::sqrt(*fit.dispersion), freedom, level);
  if (!penalized) {
    full.covariance_root = std::sqrt(*fit.dispersion) * product(basis.to_coefficients, root);
    return full;
  }
  inference.standard_errors = full.standard_errors;
  return inference;
}

}  // namespace

void require_support(const Examples& examples, const Family& family) {
  for (Index i = 0; i < examples.rows(); ++i) {
    if (!family.supports(examples.target[i])) {
      throw InvalidInput("invalid-target", "target", family.support, i);
    }
  }
}

GlmFit fit_glm(const Examples& examples, const Family& family, Link link,
               const GlmOptions& options) {
  require_support(examples, family);
  examples.require_moderate_target();
  const bool has_successes = examples.weights.dot(examples.target) > 0;
  const bool has_failures = examples.weights.dot((1 - examples.target.array()).matrix()) > 0;
  if (&family == &binomial_family && !(has_successes && has_failures)) {
    throw InvalidInput("one-class", "target", "all rows are in one class");
  }
  const Basis basis = Basis::lazy(examples, options.lambda);
  GlmFit fit;
  describe_columns(examples, basis.factor, fit.report);
  auto [coordinates, each, information, gradient] =
      find_glm_optimum(basis, family, link, options.stopping, fit.report);
  fit.coefficients = basis.coefficients(coordinates);
  if (fit.report.has_note("quasi-separation")) {
    const LinearObjective objective(basis.rows(), likelihood_loss(family, link),
                                    {.penalty = basis.penalty}, basis.unapplied_map);
    fit.report.notes.back().columns = escaping_columns(basis, objective, examples);
  }

  const Vector penalty_pull = examples.slope_penalty(options.lambda).cwiseProduct(fit.coefficients);
  if (gradient.size() == 0) {
    gradient = examples.transposed_times(weigh(examples.weights, each.slopes).each);
  }
  fit.report.gradient_norm = safe_norm(gradient + penalty_pull);
  fit.deviance = 2 * weigh(examples.weights, each.values).sum;
  fit.objective = (fit.deviance + penalty_pull.dot(fit.coefficients)) / 2;
  fit.null_deviance = null_deviance(examples, family, link);
  fit.inference = Inference::none(examples.columns());

  // Under a penalty, the degrees of freedom used are those of the ridge on this design.
  fit.df_residual = double(examples.weighted_rows()) - basis.freedom();
  if (fit.report.status != Status::converged) return fit;

  const bool has_freedom = fit.df_residual > 1e-6;
  const double pearson = has_freedom ? pearson_statistic(examples, each) / fit.df_residual : 0;
  const bool is_estimated = family.estimates_dispersion || options.estimate_dispersion;
  if (!is_estimated) {
    fit.dispersion = 1;
    // Pearson's estimate has a deviation of about sqrt(2 / df) when the model is right.
    // Outcomes of 0 and 1 have no spread of their own to test.
    const bool has_counts = &family == &poisson_family ||
                            examples.target.dot((1 - examples.target.array()).matrix()) > 0;
    if (has_counts && pearson > 1.5 + 3 * std::sqrt(2 / fit.df_residual)) {
      fit.report.notes.push_back({.code = "overdispersion"});
    }
  } else if (has_freedom) {
    fit.dispersion = pearson;
  } else {
    fit.report.notes.push_back({.code = "no-residual-freedom"});
  }
  // Wald's intervals assume an optimum with room on every side.
  if (fit.report.has_note("mean-at-boundary")) return fit;
  if (!information) {
    const LinearObjective likelihood(basis.rows(), likelihood_loss(family, link), {},
                                     basis.unapplied_map);
    information = likelihood.hessian(coordinates, Curvature::expected);
  }
  const double freedom = is_estimated ? fit.df_residual : normal_freedom;
  if (!basis.factor.absorbed) {
    fit.inference = wald_inference(basis, *information, fit, freedom, options.level);
  } else if (fit.dispersion) {
    fit.inference = basis.factor.absorbed->infer(
        fit.coefficients, *information, weigh(examples.weights, each.weights).each,
        std::sqrt(*fit.dispersion), freedom, options.level);
  }
  return fit;
}

}  // namespace linlab
