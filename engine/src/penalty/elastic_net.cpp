#include "linlab/penalty/elastic_net.h"

#include <cmath>
#include <numeric>

#include "linlab/core/linalg.h"
#include "linlab/data/statistics.h"
#include "linlab/diagnose/columns.h"
#include "linlab/regression/glm.h"

namespace linlab {
namespace {

/// A row without weight may have an infinite loss.
Vector weighted(const Vector& weights, const Vector& values) {
  return (weights.array() > 0).select(weights.cwiseProduct(values), 0.0);
}

}  // namespace

ElasticNetFit fit_elastic_net(const Examples& examples, const Family& family, Link link, double l1,
                              double l2, const Stopping& stopping) {
  if (l1 > 0) return ElasticNet(examples, family, link, l2, stopping).fit(l1);
  GlmFit fit = fit_glm(examples, family, link, {.lambda = l2, .stopping = stopping});
  fit.report.kkt_violation = fit.report.gradient_norm;
  return {.report = fit.report,
          .coefficients = fit.coefficients,
          .deviance = fit.deviance,
          .objective = fit.objective,
          .null_deviance = fit.null_deviance,
          .effective_df = double(examples.weighted_rows()) - fit.df_residual};
}

ElasticNet::ElasticNet(const Examples& examples, const Family& family, Link link, double l2,
                       const Stopping& stopping)
    : examples_(&examples),
      loss_(likelihood_loss(family, link)),
      link_(link),
      family_(&family),
      is_least_squares_(&family == &gaussian_family && link == Link::identity),
      l2_(l2),
      stopping_(stopping) {
  require_support(examples, family);
  examples.require_moderate_target();
  if (is_least_squares_) loss_ = squared_loss();
  standardize();
  start_from_intercept();
  evaluate();
  if (!std::isfinite(deviance_)) {
    throw InvalidInput("no-valid-mean", "link",
                       "with it, the lasso needs an intercept: coefficients of 0 give no mean");
  }
  null_deviance_ = deviance_;
  for (Index j = active_; j < pull_.size(); ++j) {
    largest_penalty_ = std::max(largest_penalty_, std::abs(pull_[j]) / scales_[j]);
  }
  last_penalty_ = largest_penalty_;
  // No column of unit length can pull harder than this.
  pull_scale_ = safe_norm(weighted(examples.weights.cwiseSqrt(), each_.slopes));
  refresh_hessian();
  most_curvature_ = 1e6 * curvatures_.sum();
}

void ElasticNet::standardize() {
  const Examples& data = *examples_;
  const Vector roots = data.weights.cwiseSqrt();
  columns_ = data.design;
  means_ = scales_ = coefficients_ = Vector::Zero(data.columns());
  for (Index j = 0; j < data.columns(); ++j) {
    Vector column = columns_.col(j);
    if (data.intercept && j > 0) means_[j] = weighted_mean(column, data.weights);
    column.array() -= means_[j];
    const double length = safe_norm(roots.cwiseProduct(column));
    scales_[j] = length > 1e-150 ? 1 / length : 1;
    columns_.col(j) = scales_[j] * column;
  }
  shares_ = data.slope_penalty(1).cwiseProduct(scales_);
  order_.resize(data.columns());
  std::iota(order_.begin(), order_.end(), 0);
}

void ElasticNet::start_from_intercept() {
  const Examples& data = *examples_;
  start_report_.status = Status::converged;
  if (data.intercept) {
    active_ = 1;
    double intercept = weighted_mean(data.target - data.offset, data.weights);
    if (!is_least_squares_) {
      const GlmFit flat = fit_glm(data.with_design(data.design.leftCols(1)), *family_, link_);
      intercept = flat.coefficients[0];
      if (flat.report.status == Status::no_finite_optimum) start_report_ = flat.report;
    }
    coefficients_[0] = intercept / scales_[0];
  }
  note_constant_columns(data, start_report_);
}

ExampleLosses ElasticNet::losses_at(const Vector& active) const {
  Vector scores = examples_->offset;
  add_times(columns_.leftCols(active.size()), active, scores);
  return apply_loss(loss_, scores, examples_->target);
}

void ElasticNet::evaluate() {
  each_ = losses_at(coefficients_.head(active_));
  update_pull();
}

void ElasticNet::update_pull() {
  deviance_ = 2 * weighted(examples_->weights, each_.values).sum();
  pull_ = -l2_ * shares_.cwiseProduct(shares_.cwiseProduct(coefficients_));
  add_transposed_times(columns_, -weighted(examples_->weights, each_.slopes), pull_);
}

double ElasticNet::objective(const Vector& losses, const Vector& active, double l1) const {
  const Vector slopes = shares_.head(active.size()).cwiseProduct(active);
  return weighted(examples_->weights, losses).sum() + l1 * slopes.lpNorm<1>() +
         l2_ / 2 * slopes.squaredNorm();
}

Vector ElasticNet::violations(double l1) const {
  Vector found(pull_.size());
  for (Index j = 0; j < found.size(); ++j) {
    found[j] = kkt_violation(coefficients_[j], pull_[j], l1 * shares_[j]);
  }
  return found;
}

// The tolerance that was asked for, plus what rounding the scores does to the pull. The curvature
// has no bound as a mean nears the edge of its range, and there it must excuse nothing.
double ElasticNet::tolerance() const {
  const bool has_units = link_ == Link::identity || link_ == Link::sqrt || link_ == Link::inverse;
  const double total_weight = examples_->weights.sum();
  const double size = coefficients_.lpNorm<1>() + (has_units ? 0 : std::sqrt(total_weight)) +
                      std::sqrt(examples_->weights.dot(examples_->offset.cwiseAbs2()));
  return stopping_.tolerance.value_or(1e-11) * pull_scale_ +
         1e-15 * size * std::min(curvatures_.sum(), most_curvature_) / total_weight;
}

Vector ElasticNet::original_coefficients(const Vector& active) const {
  Vector original = Vector::Zero(columns_.cols());
  for (Index j = 0; j < active.size(); ++j) {
    const double coefficient = scales_[j] * active[j];
    original[order_[j]] += coefficient;
    original[0] -= means_[j] * coefficient;
  }
  return original;
}

void ElasticNet::swap_columns(Index a, Index b) {
  if (a == b) return;
  columns_.col(a).swap(columns_.col(b));
  std::swap(order_[a], order_[b]);
  for (Vector* each : {&means_, &scales_, &shares_, &pull_}) std::swap((*each)[a], (*each)[b]);
}

void ElasticNet::admit(const Vector& violations) {
  const double allowed = tolerance();
  for (Index j = active_; j < violations.size(); ++j) {
    if (violations[j] > allowed) swap_columns(active_++, j);
  }
}

// The observed curvature converges fastest, but can be negative under a link that is not canonical.
void ElasticNet::refresh_hessian() {
  curvatures_ = weighted(examples_->weights, each_.curvatures.cwiseMax(0.01 * each_.weights));
  hessian_age_ = 0;
  hessian_.resize(0, 0);
  if (active_ == 0) return;
  hessian_ = weighted_gram(columns_.leftCols(active_), curvatures_);
  for (Index j = 0; j < active_; ++j) hessian_(j, j) += l2_ * shares_[j] * shares_[j];
}

void ElasticNet::extend_hessian() {
  const Index known = hessian_.rows();
  if (known == active_) return;
  hessian_.conservativeResize(active_, active_);
  for (Index j = known; j < active_; ++j) {
    Vector entries = Vector::Zero(j + 1);
    add_transposed_times(columns_.leftCols(j + 1), curvatures_.cwiseProduct(columns_.col(j)),
                         entries);
    entries[j] += l2_ * shares_[j] * shares_[j];
    for (Index k = 0; k <= j; ++k) hessian_(k, j) = hessian_(j, k) = entries[k];
  }
}

void ElasticNet::prepare_for_many_fits() {
  if (!is_least_squares_ || columns_.cols() > std::min<Index>(columns_.rows(), 1000)) return;
  active_ = columns_.cols();
  refresh_hessian();
  needs_rows_ = false;
}

bool ElasticNet::newton_step(double l1, double accuracy) {
  const Vector from = coefficients_.head(active_);
  CoordinateDescent descent(hessian_, pull_.head(active_), l1 * shares_.head(active_), from,
                            accuracy);
  descent.finish(1000);
  Vector to = descent.coefficients();
  ++hessian_age_;
  if (!needs_rows_) {
    // A quadratic changes by the move times its mean gradient.
    const Vector ridge = l2_ * shares_.cwiseProduct(shares_.cwiseProduct(from + to));
    deviance_ = std::max(deviance_ - (to - from).dot(pull_ + descent.pull() + ridge), 0.0);
    coefficients_ = to;
    pull_ = descent.pull();
    return true;
  }

  const double before = objective(each_.values, from, l1);
  const double rounding = 1e-13 * before + 1e-14 * pull_scale_ * from.lpNorm<1>();
  for (int halvings = 0; halvings < 50; ++halvings) {
    ExampleLosses trial = losses_at(to);
    if (is_least_squares_ || objective(trial.values, to, l1) <= before + rounding) {
      coefficients_.head(active_) = to;
      each_ = std::move(trial);
      update_pull();
      return true;
    }
    to = (from + to) / 2;
  }
  return false;
}

Status ElasticNet::descend(double l1, Index budget, Index& steps) {
  double previous = std::numeric_limits<double>::infinity();
  for (Index taken = 0;; ++taken, ++steps) {
    const Vector found = violations(l1);
    const double worst = found.maxCoeff();
    if (worst <= tolerance()) return Status::converged;
    if (taken == budget) return Status::iteration_limit;
    admit(found);

    // An old Hessian is kept while it gains a digit a step, until those steps cost a new one.
    const bool is_stale =
        !is_least_squares_ && (worst > previous / 8 || hessian_age_ > active_ / 4);
    if (is_stale || active_ > 2 * hessian_.rows()) refresh_hessian();
    extend_hessian();
    const bool was_fresh = hessian_age_ == 0;
    const double accuracy = std::max(tolerance() / 2, is_least_squares_ ? 0 : 1e-3 * worst);
    if (!newton_step(l1, accuracy) && was_fresh) return Status::iteration_limit;
    previous = worst;
  }
}

ElasticNetFit ElasticNet::fit(double l1) {
  ElasticNetFit fit{.report = start_report_};
  Report& report = fit.report;
  if (report.status == Status::converged) {
    // Far below the last penalty almost every column breaks its condition, though few will stay.
    const double lowest_rung = std::max(l1, 1e-6 * largest_penalty_);
    for (last_penalty_ /= 2; last_penalty_ > lowest_rung; last_penalty_ /= 2) {
      descend(last_penalty_, 1, report.iterations);
    }
    last_penalty_ = l1;
    report.status = descend(l1, stopping_.max_iterations.value_or(200), report.iterations);
  }
  report.kkt_violation = violations(l1).cwiseQuotient(scales_).maxCoeff();
  const auto [low, high] = score_range(*family_, link_);
  const double near = 1e-6 * (each_.scores.maxCoeff() - each_.scores.minCoeff()) + 1e-12;
  if (report.status == Status::iteration_limit &&
      (each_.scores.minCoeff() - low < near || high - each_.scores.maxCoeff() < near)) {
    report.notes.push_back({.code = "mean-at-boundary"});
  }

  const Vector slopes = shares_.cwiseProduct(coefficients_);
  fit.coefficients = original_coefficients(coefficients_);
  fit.deviance = deviance_;
  fit.null_deviance = null_deviance_;
  fit.effective_df = double(((coefficients_.array() != 0) || (shares_.array() == 0)).count());
  fit.objective = deviance_ / 2 + l1 * slopes.lpNorm<1>() + l2_ / 2 * slopes.squaredNorm();
  return fit;
}

std::vector<Driver<CoordinateDescent>::Entry> ElasticNet::trace(double l1, const Vector& start,
                                                                Index steps) {
  // Centred columns leave the intercept where it is.
  const Index first = examples_->intercept ? 1 : 0;
  const Index slopes = columns_.cols() - first;
  require_option(start.size() == slopes && slopes > 0, "start", "give one value for each slope");
  require_within_limit(double(steps) * double(slopes) <= most_cells, "steps",
                       "steps times slopes may be at most 20 million");
  active_ = columns_.cols();
  coefficients_.tail(slopes) = start.cwiseQuotient(scales_.tail(slopes));
  evaluate();
  refresh_hessian();

  const Matrix hessian = hessian_.bottomRightCorner(slopes, slopes);
  CoordinateDescent descent(hessian, pull_.tail(slopes), l1 * shares_.tail(slopes),
                            coefficients_.tail(slopes), tolerance());
  Driver driver(descent, {.every = 1});
  driver.advance(steps);
  auto entries = driver.trace();
  for (auto& [step, record] : entries) {
    coefficients_.tail(slopes) = record.coefficients;
    record.coefficients = original_coefficients(coefficients_);
    if (!record.coordinate || !record.unpenalized || !record.threshold) continue;
    *record.coordinate += first;
    *record.unpenalized *= scales_[*record.coordinate];
    *record.threshold *= scales_[*record.coordinate];
  }
  evaluate();
  return entries;
}

}  // namespace linlab
