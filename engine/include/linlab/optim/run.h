#pragma once

#include <functional>
#include <vector>

#include "linlab/diagnose/separation.h"
#include "linlab/optim/driver.h"
#include "linlab/optim/minimizer.h"

namespace linlab {

struct RunOptions {
  Index budget = 100;
  Thinning thinning = {};
  Index first_step = 0;
};

struct Run {
  Report report;
  std::vector<Driver<Minimizer>::Entry> trace;
};

/// Runs an optimizer and says how it ended. A gradient also fades on the way to infinity, so a
/// run that seems to have converged is put to the `separation` test.
Run run_minimizer(Minimizer& minimizer, const RunOptions& options,
                  const std::function<Separation(const Vector&)>& separation);

/// 1 / lambda_max of the expected Hessian at 0: safe for least squares and logistic regression.
double default_step_size(const Objective& objective);

}  // namespace linlab
