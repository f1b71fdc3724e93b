#include "linlab/optim/run.h"

#include <cmath>

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"

namespace linlab {

Run run_minimizer(Minimizer& minimizer, const RunOptions& options,
                  const std::function<Separation(const Vector&)>& separation) {
  Driver driver(minimizer, options.thinning, options.first_step);
  Run run;
  run.report.status = driver.advance(options.budget);
  run.report.iterations = driver.steps();
  run.trace = driver.trace();

  const Iterate& first = run.trace.front().record.iterate;
  const Iterate& last = run.trace.back().record.iterate;
  run.report.gradient_norm = safe_norm(last.gradient);
  if (!minimizer.outcome()) run.report.status = judge_unfinished(first.value, last.value);
  if (run.report.status == Status::converged) {
    report_separation(separation(last.coefficients), run.report);
  }
  return run;
}

double default_step_size(const Objective& objective) {
  const Matrix hessian = objective.hessian(Vector::Zero(objective.size()), Curvature::expected);
  const double largest = hessian.allFinite() ? largest_eigenvalue(hessian) : 0;
  require_option(largest > 0, "stepSize", "this loss has no default, so give one");
  return 1 / largest;
}

}  // namespace linlab
