#pragma once

#include <vector>

#include "linlab/classify/perceptron.h"
#include "linlab/optim/driver.h"

namespace linlab {

struct PerceptronFit {
  Report report;
  /// The start, the visits that the thinning keeps, and the end.
  std::vector<Driver<Perceptron>::Entry> trace;
  Indices mistakes_by_epoch;
  /// The survivors, one in each row, and their lifetimes.
  Matrix voters;
  Vector lifetimes;

  [[nodiscard]] const PerceptronRecord& last() const { return trace.back().record; }
};

/// Runs until an epoch has no mistake, or for `visits` examples.
PerceptronFit run_perceptron(Perceptron perceptron, Index visits, Thinning thinning = {});

/// What the binary, multiclass and structured perceptrons all report.
Value perceptron_details(const PerceptronFit& fit);

/// The binary task for two classes, and the multiclass one for more.
PerceptronTask task_for(const Examples& examples, Ties ties);

/// Adds the note `not-separable` to an unfinished fit that no number of epochs would finish.
void diagnose_perceptron(const PerceptronTask& task, Report& report);

}  // namespace linlab
