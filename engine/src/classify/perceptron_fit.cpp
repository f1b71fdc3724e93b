#include "linlab/classify/perceptron_fit.h"

#include "linlab/core/error.h"

namespace linlab {

PerceptronFit run_perceptron(Perceptron perceptron, Index visits, Thinning thinning) {
  Driver driver(perceptron, thinning);
  PerceptronFit fit;
  fit.report.status = driver.advance(visits);
  if (perceptron.has_had_clean_epoch()) fit.report.status = Status::converged;
  fit.report.iterations = driver.steps();
  fit.trace = driver.trace();
  fit.mistakes_by_epoch = perceptron.mistakes_by_epoch();

  const std::vector<Survivor>& survivors = perceptron.survivors();
  fit.voters.resize(count(survivors), fit.last().weights.size());
  fit.lifetimes.resize(count(survivors));
  for (Index k = 0; k < count(survivors); ++k) {
    fit.voters.row(k) = survivors[k].weights;
    fit.lifetimes[k] = static_cast<double>(survivors[k].lifetime);
  }
  return fit;
}

Value perceptron_details(const PerceptronFit& fit) {
  const auto step_value = [](const Driver<Perceptron>::Entry& entry) -> Value {
    const PerceptronRecord& record = entry.record;
    return Value()
        .with("step", entry.step)
        .with("row", record.example)
        .with("predicted", record.verdict.predicted)
        .with("margin", record.verdict.margin)
        .with("mistake", record.verdict.correction.size() > 0)
        .with("weights", record.weights)
        .with("average", record.average)
        .with("mistakes", record.mistakes);
  };
  return Value()
      .with("mistakes", fit.last().mistakes)
      .with("mistakesByEpoch", fit.mistakes_by_epoch)
      .with("trace", list_of(fit.trace, step_value));
}

PerceptronTask task_for(const Examples& examples, Ties ties) {
  const Index classes = examples.class_count();
  require_within_limit((classes == 2 ? 1 : classes) * examples.columns() <= most_columns,
                       "features", "a perceptron may have at most 2,000 coefficients");
  return classes == 2 ? binary_task(examples, ties) : multiclass_task(examples, classes, ties);
}

void diagnose_perceptron(const PerceptronTask& task, Report& report) {
  if (report.status == Status::converged) return;
  if (!widest_direction(task.differences().normalized())) {
    report.notes.push_back({.code = "not-separable"});
  }
}

}  // namespace linlab
