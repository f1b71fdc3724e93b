#pragma once

#include "linlab/classify/perceptron_fit.h"
#include "linlab/model/estimate.h"

namespace linlab {

/// Adds t x to the weights at each mistake. More than two classes have a vector each.
struct PerceptronClassifier {
  static constexpr const char* kind = "perceptron";
  enum class Variant { last, averaged, voted };

  Variant variant = Variant::last;
  Ties ties = Ties::mistake;
  /// By default 100. Only the `last` variant stops at a clean one.
  std::optional<Index> epochs;
  /// In place of the epochs, a number of single examples.
  std::optional<Index> max_iterations;
  OrderChoice order = {};
  double step_size = 1;
  /// Zero if empty.
  Vector start = {};
  std::optional<Thinning> trace;
  Inputs inputs = {};

  static constexpr Index usual_epochs = 100;

  [[nodiscard]] Traits traits() const {
    return {.target = Traits::Target::label, .needs_intercept = variant == Variant::voted};
  }

  void describe(Fields& fields) {
    fields.choice("variant", variant, "last, averaged, voted");
    fields.choice("ties", ties, "mistake, positive");
    fields.whole("maxIterations", max_iterations, step_counts);
    fields.only_if(!max_iterations, "without maxIterations")
        .usually(usual_epochs)
        .whole("epochs", epochs, step_counts);
    order.describe(fields, true);
    fields.number("stepSize", step_size, positive);
    fields.vector("start", start);
    describe_part(fields, "trace", trace);
  }

  [[nodiscard]] Index visits(Index epoch_length) const {
    if (max_iterations) return *max_iterations;
    const Index most = most_steps / epoch_length;
    if (epochs) whole_numbers(0, double(most)).check("epochs", double(*epochs));
    return epochs.value_or(std::min(most, Index{usual_epochs})) * epoch_length;
  }

  Estimate fit(Examples& examples) const {
    const PerceptronTask task = task_for(examples, ties);
    const Perceptron perceptron(task, order.over(examples.rows()),
                                {.step_size = step_size,
                                 .start = start,
                                 .keep_survivors = variant == Variant::voted,
                                 .runs_on = variant != Variant::last});
    PerceptronFit fit =
        run_perceptron(perceptron, visits(perceptron.epoch_length()), trace.value_or(Thinning()));
    diagnose_perceptron(task, fit.report);

    const Vector& weights = variant == Variant::last ? fit.last().weights : fit.last().average;
    Estimate estimate = rule_estimate(rule_of(examples, fit, weights));
    estimate.report = fit.report;
    estimate.coefficients = weights;
    estimate.details = perceptron_details(fit);
    return estimate;
  }

  [[nodiscard]] Rule rule_of(const Examples& examples, const PerceptronFit& fit,
                             const Vector& weights) const {
    if (variant == Variant::voted) return VotedRule{fit.voters, fit.lifetimes};
    if (weights.size() == examples.columns()) return SignRule{rule_coefficients(examples, weights)};
    return ScoresRule{rule_rows(examples, rows_of(weights, examples.columns()))};
  }
};

}  // namespace linlab
