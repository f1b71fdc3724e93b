#include "linlab/core/error.h"
#include "linlab/validate/cross_validation.h"

namespace linlab {
namespace {

/// Every combination of { option: [values] }, with the last option running fastest.
std::vector<Value> combinations(const Value& lists) {
  std::vector<Value> all(1, Value(Value::Type::record));
  for (const std::string& name : lists.keys()) {
    const std::vector<Value> values = lists[name].list("grid");
    require_within_limit(double(all.size()) * double(values.size()) <= most_candidates, "grid",
                         "the limit is 1,000 models");
    for (const Value& shorter : std::exchange(all, {})) {
      for (const Value& value : values) all.push_back(Value(shorter).with(name.c_str(), value));
    }
  }
  return all;
}

Value score_value(const Score& score) {
  return Value()
      .with("loss", score.loss)
      .with("standardError", score.standard_error)
      .with("errorRate", score.error_rate)
      .with("status", status_value(score.status));
}

Candidate changed(Formula formula, Value model, const Value& changes) {
  changes.require_record("grid");
  if (!changes["formula"].is_none()) formula = changes["formula"].text("formula");
  model.merge(changes).with("formula", {});
  return {std::move(formula), model_from(model), changes};
}

}  // namespace

void ValidationOptions::read(Fields& fields, const Formula& formula, const Value& model) {
  const Value path = fields.other("penalties", {});
  if (path.type() == Value::Type::text) {
    position_among("auto", path.text(), "penalties");
    penalties.emplace();
  } else if (!path.is_none()) {
    penalties = path.vector("penalties");
    require_option(penalties->size() > 0, "penalties", "give at least one");
  }

  const Value tried = fields.other("grid", {});
  if (!tried.is_none()) {
    const auto each =
        tried.type() == Value::Type::record ? combinations(tried) : tried.list("grid");
    require_option(!each.empty(), "grid", "give at least one model");
    require_within_limit(count(each) <= most_candidates, "grid", "the limit is 1,000 models");
    for (const Value& changes : each) grid.push_back(changed(formula, model, changes));
  }

  const Value rule = fields.other("nested", {});
  if (rule.type() == Value::Type::text) {
    nested = static_cast<Nested>(1 + position_among("best, withinOneError", rule.text(), "nested"));
  } else if (!rule.is_none() && rule.flag("nested")) {
    nested = Nested::best;
  }
  folds.read(fields, nested != Nested::no);
}

Value validation_value(const Validation& validation) {
  const auto measure = static_cast<Index>(validation.measure);
  Value candidates(Value::Type::list);
  for (Index k = 0; k < count(validation.scores); ++k) {
    candidates.push(
        score_value(validation.scores[k]).with("options", validation.candidates[k].options));
  }
  const auto inner_value = [](const InnerSearch& inner) -> Value {
    return Value().with("chosen", inner.chosen).with("folds", folds_value(inner.folds));
  };
  Value value = score_value(validation);
  value.merge(prediction_value(validation.held_out))
      .with("measure", name_among("squared-error, deviance, error-rate", measure))
      .with("losses", validation.losses)
      .with("folds", folds_value(validation.folds))
      .with("classes", validation.classes.empty() ? Value() : Value(validation.classes))
      .with("isMean", validation.family || validation.classes.empty())
      .with("statuses", list_of(validation.statuses, status_value))
      .with("candidates", std::move(candidates))
      .with("best", validation.best)
      .with("withinOneError", validation.within_one_error)
      .with("nested", list_of(validation.nested, inner_value));
  if (validation.held_out.scores.cols() == 0) value.with("scores", {});
  return value;
}

}  // namespace linlab
