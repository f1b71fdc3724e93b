#pragma once

#include "linlab/data/examples.h"
#include "linlab/svm/kernel.h"

namespace linlab {

struct KernelRidgeFit {
  /// It has a weight for every row.
  KernelExpansion expansion;
  double rss = 0;
  double objective = 0;
};

/// Solves (K + lambda W^-1) a = y - b. The intercept b, if there is one, is not penalized.
KernelRidgeFit fit_kernel_ridge(const Examples& examples, const Kernel& kernel, double lambda);

}  // namespace linlab
