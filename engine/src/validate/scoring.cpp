#include "linlab/validate/scoring.h"

#include <algorithm>
#include <cmath>

#include "linlab/core/error.h"
#include "linlab/loss/loss.h"

namespace linlab {
namespace {

void score_means(const Truth& truth, Scored& scored) {
  const FamilyKind kind = scored.family.value_or(FamilyKind::gaussian);
  if (kind == FamilyKind::binomial) scored.errors.resize(count(scored.rows));
  for (Index i = 0; i < count(scored.rows); ++i) {
    const double y = truth.targets[scored.rows[i]];
    const double mean = scored.prediction.values[i];
    scored.losses[i] = (y - mean) * (y - mean);
    // A proportion is that many successes, and the rest failures.
    if (kind == FamilyKind::binomial) scored.errors[i] = mean >= 0.5 ? 1 - y : y;
  }
}

void score_deviances(const Truth& truth, const Family& family, Link link, Scored& scored) {
  const Loss half_deviance = likelihood_loss(family, link);
  scored.measure = Measure::deviance;
  for (Index i = 0; i < count(scored.rows); ++i) {
    const double y = truth.targets[scored.rows[i]];
    if (!family.supports(y)) {
      refuse_column("invalid-target", truth.name, family.support, scored.rows[i]);
    }
    scored.losses[i] = 2 * half_deviance.at(scored.prediction.scores(i, 0), y).value;
  }
}

void score_classes(const Truth& truth, const Labels& seen, Scored& scored) {
  Prediction& made = scored.prediction;
  const Index n = count(scored.rows);
  const bool has_probabilities = made.probabilities.cols() > 0;
  Indices among_all;
  for (const Label& label : seen) {
    among_all.push_back(std::ranges::find(truth.classes, label) - truth.classes.begin());
  }
  const Matrix probabilities = std::exchange(
      made.probabilities, Matrix::Zero(n, has_probabilities ? count(truth.classes) : 0));
  if (truth.classes.size() > 2 || made.scores.cols() > 1) made.scores.resize(n, 0);
  scored.measure = has_probabilities ? Measure::deviance : Measure::error_rate;
  scored.errors.resize(n);
  for (Index i = 0; i < n; ++i) {
    const auto label = static_cast<Index>(truth.targets[scored.rows[i]]);
    const Index chosen = among_all[static_cast<Index>(made.values[i])];
    made.values[i] = static_cast<double>(chosen);
    scored.losses[i] = scored.errors[i] = chosen == label ? 0 : 1;
    if (!has_probabilities) continue;
    for (Index k = 0; k < count(seen); ++k)
      made.probabilities(i, among_all[k]) = probabilities(i, k);
    const double least = has(among_all, label) ? 1e-300 : 1e-15;
    scored.losses[i] = -2 * std::log(std::max(made.probabilities(i, label), least));
  }
}

}  // namespace

Scored score(const Truth& truth, Indices rows, Prediction prediction, const Estimate& estimate,
             const Labels& classes) {
  Scored scored{.rows = std::move(rows),
                .prediction = std::move(prediction),
                .family = estimate.family,
                .status = estimate.report.status};
  scored.losses.resize(count(scored.rows));
  const auto* mean = std::get_if<MeanRule>(&estimate.rule);
  if (mean == nullptr && !classes.empty()) {
    score_classes(truth, classes, scored);
    return scored;
  }
  score_means(truth, scored);
  if (mean != nullptr && estimate.family && estimate.family != FamilyKind::gaussian) {
    score_deviances(truth, family_of(*estimate.family), mean->link, scored);
  }
  return scored;
}

void Tally::add_group(double weight, double summed_loss) {
  if (weight == 0) return;
  ++groups_;
  weight_ += weight;
  if (!std::isfinite(summed_loss) || std::isinf(score_.loss)) {
    score_.loss = HUGE_VAL;
    return;
  }
  // West's update of a weighted mean and sum of squares.
  const double mean = summed_loss / weight;
  const double gap = mean - score_.loss;
  score_.loss += gap * weight / weight_;
  spread_ += weight * gap * (mean - score_.loss);
}

void Tally::add(const Scored& scored, const Truth& truth, bool by_row) {
  if (score_.status == Status::converged) score_.status = scored.status;
  score_.measure = scored.measure;
  double weight = 0;
  double loss = 0;
  for (Index i = 0; i < count(scored.rows); ++i) {
    const double w = truth.weights[scored.rows[i]];
    if (w == 0) continue;
    weight += w;
    loss += w * scored.losses[i];
    if (scored.errors.size() > 0) errors_ = errors_.value_or(0) + w * scored.errors[i];
    if (by_row) add_group(std::exchange(weight, 0), std::exchange(loss, 0));
  }
  add_group(weight, loss);
}

void Tally::add_fold(Status status, double weight, double summed_loss) {
  if (score_.status == Status::converged) score_.status = status;
  add_group(weight, summed_loss);
}

Score Tally::score() const {
  if (groups_ == 0) refuse("no-rows", "folds", "every held-out row has a weight of 0");
  Score total = score_;
  if (groups_ > 1 && std::isfinite(total.loss)) {
    total.standard_error = std::sqrt(std::max(spread_, 0.0) / weight_ / double(groups_ - 1));
  }
  if (errors_) total.error_rate = *errors_ / weight_;
  return total;
}

}  // namespace linlab
