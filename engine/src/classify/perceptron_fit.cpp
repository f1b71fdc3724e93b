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

PerceptronTask task_for(const Examples& examples, Ties ties) {
  const Index classes = examples.class_count();
  return classes == 2 ? binary_task(examples, ties) : multiclass_task(examples, classes, ties);
}

void diagnose_perceptron(const PerceptronTask& task, Report& report) {
  if (report.status == Status::converged || task.size > most_columns) return;
  if (!widest_direction(task.differences().normalized())) {
    report.notes.push_back({.code = "not-separable"});
  }
}

}  // namespace linlab
