#pragma once

#include "linlab/data/examples.h"
#include "linlab/optim/driver.h"
#include "linlab/svm/smo.h"

namespace linlab {

struct SvmOptions {
  Kernel kernel = {};
  /// Infinite for a hard margin.
  double cost = 1;
  Stopping stopping = {};
  /// If given, the fit is by SMO and keeps these steps.
  std::optional<Thinning> thinning;
};

/// The classifier that the multipliers stand for.
struct SvmState {
  Index step = 0;
  SmoRecord smo;
  /// The intercept, then w; for the linear kernel only.
  std::optional<Vector> coefficients;
};

struct SvmFit {
  Report report;
  /// It ends with the last step. With `thinning` it also has the start and the steps kept.
  std::vector<SvmState> trace;
  KernelExpansion expansion;
  Indices support;
  Vector slacks;
  /// 1 / |w|; empty if w = 0.
  Statistic margin;

  [[nodiscard]] const SvmState& last() const { return trace.back(); }
};

/// Minimizes |w|^2 / 2 + C sum max(0, 1 - s f(x)). Class 1 is the positive one.
SvmFit fit_svm(const Examples& examples, const SvmOptions& options = {});

}  // namespace linlab
