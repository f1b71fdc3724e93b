#include "linlab/optim/checked_newton.h"

#include "linlab/optim/driver.h"

namespace linlab {

void solve_checked(Newton& newton, Index budget, const std::function<bool(const Vector&)>& balanced,
                   const std::function<Separation(const Vector&)>& separation, Report& report) {
  constexpr Index usually_enough = 15;
  budget -= report.iterations;
  Driver driver(newton);
  report.status = driver.advance(std::min(budget, usually_enough));
  const Vector reached = newton.current().coefficients;
  if (report.status != Status::converged || !balanced(reached)) {
    const Separation found = separation(reached);
    report_separation(found, report);
    if (found == Separation::none) report.status = driver.advance(budget - driver.steps());
  }
  report.iterations += driver.steps();
}

}  // namespace linlab
