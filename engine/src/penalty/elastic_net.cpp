#include "linlab/penalty/elastic_net.h"

#include <cmath>
#include <numeric>
#include <utility>

#include "linlab/core/linalg.h"
#include "linlab/data/spread.h"
#include "linlab/data/statistics.h"
#include "linlab/diagnose/columns.h"
#include "linlab/regression/glm.h"

namespace linlab {

ElasticNetFit fit_elastic_net(const Examples& examples, const Family& family, Link link, double l1,
                              double l2, const Stopping& stopping) {
  if (l1 > 0) return ElasticNet(examples, family, link, l2, stopping).fit_once(l1);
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
      stopping_(stopping),
      total_weight_(examples.weights.sum()),
      offset_length_(std::sqrt(examples.weights.dot(examples.offset.cwiseAbs2()))) {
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
  pull_scale_ = safe_norm(weigh(examples.weights.cwiseSqrt(), each_.slopes).each);
  refresh_hessian();
  most_curvature_ = 1e6 * total_curvature_;
}

void ElasticNet::standardize() {
  const Examples& data = *examples_;
  const Spread spread(data.weights);
  columns_.resize(data.rows(), data.columns());
  means_ = scales_ = coefficients_ = Vector::Zero(data.columns());
  for (Index j = 0; j < data.columns(); ++j) {
    if (data.intercept && j > 0) means_[j] = spread.mean(data.design, j);
    const double length = std::sqrt(total_weight_) * spread.deviation(data.design, j, means_[j]);
    scales_[j] = length > 1e-150 ? 1 / length : 1;
    columns_.col(j) = scales_[j] * (data.design.col(j).array() - means_[j]);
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
    coefficients_[0] = null_intercept_ = intercept / scales_[0];
  }
  note_constant_columns(data, start_report_);
}

ExampleLosses ElasticNet::losses_at(const Vector& active) const {
  Vector scores = examples_->offset;
  add_times(columns_.leftCols(active.size()), active, scores);
  ExampleLosses each = apply_loss(loss_, scores, examples_->target);
  if (barrier_ == 0) return each;
  const auto [low, high] = score_range(*family_, link_);
  for (Index i = 0; i < scores.size(); ++i) {
    for (const double edge : {low, high}) {
      const double gap = scores[i] - edge;
      if (std::isinf(gap)) continue;
      each.values[i] -= barrier_ * std::log(std::abs(gap));
      each.slopes[i] -= barrier_ / gap;
      each.curvatures[i] += barrier_ / (gap * gap);
    }
  }
  return each;
}

void ElasticNet::evaluate() {
  each_ = losses_at(coefficients_.head(active_));
  update_pull();
  complete_pull();
}

void ElasticNet::update_pull() {
  deviance_ = 2 * weigh(examples_->weights, each_.values).sum;
  pull_ = l2_ * shares_.cwiseProduct(shares_.cwiseProduct(coefficients_));
  add_transposed_times(columns_.leftCols(active_), weigh(examples_->weights, each_.slopes).each,
                       pull_);
  pull_ *= -1;
  has_whole_pull_ = active_ == pull_.size();
}

void ElasticNet::complete_pull() {
  if (std::exchange(has_whole_pull_, true)) return;
  Vector slopes = Vector::Zero(pull_.size() - active_);
  add_transposed_times(columns_.rightCols(slopes.size()),
                       weigh(examples_->weights, each_.slopes).each, slopes);
  for (Index j = 0; j < slopes.size(); ++j) pull_[active_ + j] = -slopes[j];
}

double ElasticNet::objective(const Vector& losses, const Vector& active, double l1) const {
  const Vector slopes = shares_.head(active.size()).cwiseProduct(active);
  return weigh(examples_->weights, losses).sum + l1 * slopes.lpNorm<1>() +
         l2_ / 2 * slopes.squaredNorm();
}

double ElasticNet::worst_violation(double l1) const {
  double worst = 0;
  for (Index j = 0; j < active_; ++j) {
    const double found = kkt_violation(coefficients_[j], pull_[j], l1 * shares_[j]);
    worst = std::isnan(found) ? HUGE_VAL : std::max(worst, found);
  }
  return worst;
}

bool ElasticNet::is_near_edge(double share) const {
  const auto [low, high] = score_range(*family_, link_);
  if (std::isinf(low) && std::isinf(high)) return false;
  double least = HUGE_VAL;
  double most = -HUGE_VAL;
  for (const Index i : positive_entries(examples_->weights)) {
    least = std::min(least, each_.scores[i]);
    most = std::max(most, each_.scores[i]);
  }
  return std::min(least - low, high - most) < share * (most - least);
}

// The tolerance that was asked for, plus what rounding the scores does to the pull. The curvature
// has no bound as a mean nears the edge of its range, and there it must excuse nothing, unless
// a barrier holds the mean at a distance.
double ElasticNet::tolerance() const {
  const bool has_units = link_ == Link::identity || link_ == Link::sqrt || link_ == Link::inverse;
  const double size =
      coefficients_.lpNorm<1>() + (has_units ? 0 : std::sqrt(total_weight_)) + offset_length_;
  const double curvature = std::min(total_curvature_, most_curvature_ * (barrier_ > 0 ? 1e3 : 1));
  return stopping_.tolerance.value_or(1e-11) * pull_scale_ +
         1e-15 * size * curvature / total_weight_;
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

bool ElasticNet::admit(double l1) {
  complete_pull();
  const double allowed = tolerance();
  const Index before = active_;
  for (Index j = active_; j < pull_.size(); ++j) {
    if (kkt_violation(0, pull_[j], l1 * shares_[j]) > allowed) swap_columns(active_++, j);
  }
  // One Gram matrix is cheaper than the rest of its columns would be, a few at a time.
  const bool is_tall = columns_.rows() >= 10 * columns_.cols();
  if (is_tall && 2 * active_ > columns_.cols()) active_ = columns_.cols();
  return active_ > before;
}

// The observed curvature converges fastest, but can be negative under a link that is not canonical.
void ElasticNet::refresh_hessian() {
  const double least_share = barrier_ > 0 ? 1e-8 : 0.01;
  Weighted bends =
      weigh(examples_->weights, each_.curvatures.cwiseMax(least_share * each_.weights));
  curvatures_.swap(bends.each);
  total_curvature_ = bends.sum;
  is_fresh_ = true;
  wasted_steps_ = 0;
  factor_ = {};
  hessian_.resize(0, 0);
  if (active_ == 0) return;
  hessian_ = active_ == columns_.cols() ? weighted_gram(columns_, curvatures_)
                                        : weighted_gram(columns_.leftCols(active_), curvatures_);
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

// One Gram matrix of a narrow design costs less than the passes that it saves. The rows still have
// the last word.
ElasticNetFit ElasticNet::fit_once(double l1) {
  if (!is_least_squares_ || columns_.cols() > 100 || columns_.rows() < 5000) return fit(l1);
  prepare_for_many_fits();
  const Index steps = fit(l1).report.iterations;
  needs_rows_ = true;
  evaluate();
  ElasticNetFit checked = fit(l1);
  checked.report.iterations += steps;
  return checked;
}

bool ElasticNet::newton_step(double l1, double accuracy) {
  const Vector from = coefficients_.head(active_);
  CoordinateDescent descent(hessian_, pull_.head(active_), l1 * shares_.head(active_), from,
                            accuracy);
  descent.finish(1000, factor_);
  Vector to = descent.coefficients();
  is_fresh_ = false;
  if (!needs_rows_) {
    // A quadratic changes by the move times its mean gradient.
    const Vector ridge = l2_ * shares_.cwiseProduct(shares_.cwiseProduct(from + to));
    deviance_ = std::max(deviance_ - (to - from).dot(pull_ + descent.pull() + ridge), 0.0);
    coefficients_ = to;
    pull_ = descent.pull();
    return true;
  }

  const double before = objective(each_.values, from, l1);
  const double rounding = 1e-13 * std::abs(before) + 1e-14 * pull_scale_ * from.lpNorm<1>();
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
  double previous = HUGE_VAL;
  for (Index taken = 0;; ++taken, ++steps) {
    // The other columns are looked at only once the active ones are settled.
    const double allowed = tolerance();
    double worst = worst_violation(l1);
    if (worst <= allowed) {
      if (!admit(l1)) return Status::converged;
      worst = worst_violation(l1);
      if (worst <= allowed) return Status::converged;
      previous = HUGE_VAL;
    }
    if (taken == budget || (barrier_ == 0 && is_near_edge(1e-9))) return Status::iteration_limit;

    // A new Hessian gains some three digits a step. An old one is kept until the steps that it has
    // wasted would have paid for a new one.
    const double progress = std::max(worst / previous, 1e-3);
    if (!is_least_squares_) wasted_steps_ += 1 + std::log10(progress) / 3;
    const bool is_stale = progress > 0.3 || wasted_steps_ > double(active_) / 14 || barrier_ > 0;
    if ((is_stale && !is_least_squares_) || 4 * active_ > 5 * hessian_.rows()) refresh_hessian();
    extend_hessian();
    const bool was_fresh = is_fresh_;
    const double accuracy = std::max(allowed / 2, is_least_squares_ ? 0 : 1e-4 * worst);
    if (!newton_step(l1, accuracy) && was_fresh) return Status::iteration_limit;
    previous = worst;
  }
}

// On the edge the pull does not vanish, and the loss is infinite just beyond. So a barrier keeps
// the scores inside, from a start nearer the intercept's fit, and is lowered until it no longer
// matters.
Status ElasticNet::descend_with_barrier(double l1, Index budget, Index& steps) {
  coefficients_ *= 0.9;
  coefficients_[0] += 0.1 * null_intercept_;
  Status status = Status::iteration_limit;
  const double typical_loss = null_deviance_ / total_weight_;
  for (int digits = 2; digits <= 10; ++digits) {
    barrier_ = typical_loss * std::pow(0.1, digits);
    evaluate();
    refresh_hessian();
    status = descend(l1, budget, steps);
  }
  // The tolerance allows for the rounding across the edge. This step gains the digits along it.
  refresh_hessian();
  if (status == Status::converged) newton_step(l1, 1e-11 * pull_scale_);
  complete_pull();
  barrier_ = 0;
  if (!is_near_edge(1e-6)) {
    evaluate();
    refresh_hessian();
    return descend(l1, budget, steps);
  }
  // The pull keeps the barrier's part, which stands for the edge's multipliers.
  deviance_ = 2 * weigh(examples_->weights, losses_at(coefficients_).values).sum;
  return status;
}

ElasticNetFit ElasticNet::fit(double l1) {
  ElasticNetFit fit{.report = start_report_};
  Report& report = fit.report;
  if (report.status == Status::converged) {
    // Far below the last penalty almost every column breaks its condition, though few will stay.
    const double lowest_rung = std::max(l1, 1e-6 * largest_penalty_);
    for (; last_penalty_ / 2 > lowest_rung; last_penalty_ /= 2) {
      admit(last_penalty_ / 2);
      descend(last_penalty_ / 2, 1, report.iterations);
    }
    // The strong rule (Tibshirani et al. 2012): a pull seldom changes faster than the penalty.
    admit(std::clamp(2 * l1 - last_penalty_, 0.85 * l1, l1));
    last_penalty_ = l1;
    const Index budget = stopping_.max_iterations.value_or(200);
    const bool was_on_edge = is_near_edge(1e-6);
    report.status = was_on_edge ? Status::iteration_limit : descend(l1, budget, report.iterations);
    if (report.status == Status::iteration_limit && is_near_edge(1e-6)) {
      report.status = descend_with_barrier(l1, budget, report.iterations);
      if (is_near_edge(1e-6)) report.notes.push_back({.code = "mean-at-boundary"});
    }
  }
  complete_pull();
  double worst = 0;
  for (Index j = 0; j < pull_.size(); ++j) {
    worst =
        std::max(worst, kkt_violation(coefficients_[j], pull_[j], l1 * shares_[j]) / scales_[j]);
  }
  report.kkt_violation = worst;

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
