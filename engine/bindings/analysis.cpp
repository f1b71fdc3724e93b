#include "linlab/model/analysis.h"

#include "expose.h"
#include "linlab/data/statistics.h"
#include "linlab/model/path.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

Value follow_path(Options& options) {
  const auto penalties = options.read<Penalties>();
  const Request request(options);
  return path_value(path(request.table, request.formula, request.model, penalties));
}

Value find_influence(Options& options) {
  const Fit fit = read_fit(options);
  return influence_value(influence(fit, read_table(options)));
}

Value find_inflation(Options& options) {
  const Fit fit = read_predictor(options);
  return vif(fit, read_table(options));
}

Value test_nested(Options& options) {
  const Fit smaller = read_fit(options, "smaller");
  return test_value(anova(smaller, read_fit(options, "larger")));
}

ScoredLabels read_scored(Options& options, Statistic& prevalence) {
  Labels classes;
  Fields fields = options.fields();
  fields.labels("classes", classes);
  fields.number("prevalence", prevalence, fraction);
  return ScoredLabels::of(read_table(options), classes);
}

Value trace_roc(Options& options) {
  Statistic prevalence;
  const ScoredLabels rows = read_scored(options, prevalence);
  const Roc curve = roc(rows.labels, rows.scores, prevalence);
  return Value()
      .with("classes", rows.classes)
      .with("thresholds", curve.thresholds)
      .with("falsePositiveRates", curve.false_positive_rates)
      .with("truePositiveRates", curve.true_positive_rates)
      .with("precisions", curve.precisions)
      .with("auc", curve.auc);
}

Value count_outcomes(Options& options) {
  Statistic prevalence;
  const ScoredLabels rows = read_scored(options, prevalence);
  // A curve's first threshold is infinite.
  const double threshold = options.required("threshold").number("threshold");
  require_option(!std::isnan(threshold), "threshold", "it must be a number");
  const Confusion found = confusion(rows.labels, rows.scores, threshold, prevalence);
  return Value()
      .with("classes", rows.classes)
      .with("truePositives", found.true_positives)
      .with("falsePositives", found.false_positives)
      .with("falseNegatives", found.false_negatives)
      .with("trueNegatives", found.true_negatives)
      .with("accuracy", found.accuracy)
      .with("recall", found.recall)
      .with("specificity", found.specificity)
      .with("precision", found.precision);
}

Value match_quantiles(Options& options) { return normal_quantiles(options.vector("values")); }

}  // namespace

void expose_analysis() {
  expose("path", follow_path);
  expose("influence", find_influence);
  expose("vif", find_inflation);
  expose("anova", test_nested);
  expose("roc", trace_roc);
  expose("confusion", count_outcomes);
  expose("normalQuantiles", match_quantiles);
}

}  // namespace linlab::bindings
