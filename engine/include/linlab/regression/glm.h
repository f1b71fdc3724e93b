#pragma once

#include "linlab/core/report.h"
#include "linlab/data/examples.h"
#include "linlab/family/family.h"
#include "linlab/regression/inference.h"

namespace linlab {

struct GlmOptions {
  double lambda = 0;
  double level = 0.95;
  /// Also for the binomial and the Poisson, whose own is 1: a quasi-likelihood fit.
  bool estimate_dispersion = false;
  Stopping stopping = {};
};

struct GlmFit {
  Report report;
  /// Where no finite optimum exists, the last iterate: a direction, not an estimate.
  Vector coefficients;
  Inference inference;
  double deviance = 0;
  double objective = 0;
  double df_residual = 0;
  Statistic null_deviance;
  Statistic dispersion;
};

/// Minimizes deviance / 2 + (lambda / 2) |beta|^2, leaving the intercept unpenalized.
GlmFit fit_glm(const Examples& examples, const Family& family, Link link,
               const GlmOptions& options = {});

/// Throws for the first target that the family cannot produce.
void require_support(const Examples& examples, const Family& family);

}  // namespace linlab
