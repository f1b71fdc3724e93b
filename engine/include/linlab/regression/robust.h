#pragma once

#include "linlab/core/report.h"
#include "linlab/data/examples.h"

namespace linlab {

struct RobustFit {
  Report report;
  Vector coefficients;
  double objective = 0;
  /// The unit in which the residuals were measured.
  Statistic scale;
};

/// An empty scale is estimated along with the fit, as median(|r|) / 0.6745.
RobustFit fit_huber(const Examples& examples, double delta, std::optional<double> scale,
                    const Stopping& stopping = {});

/// The loss is not convex: this is the local minimum reached from the least-absolute fit.
RobustFit fit_student(const Examples& examples, double degrees_of_freedom,
                      std::optional<double> scale, const Stopping& stopping = {});

/// Minimizes sum w |r|. Where many fits tie, it returns one from the middle of them.
RobustFit fit_least_absolute(const Examples& examples, const Stopping& stopping = {});

}  // namespace linlab
