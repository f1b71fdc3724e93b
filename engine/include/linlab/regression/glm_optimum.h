#pragma once

#include "linlab/family/family.h"
#include "linlab/loss/linear_objective.h"
#include "linlab/regression/basis.h"

namespace linlab {

struct GlmOptimum {
  Vector coordinates;
  ExampleLosses each;
  /// The expected information, if Newton's last and negligible step already needed it.
  std::optional<Matrix> information;
  /// Of half the deviance, by the original coefficients. Empty if the basis has its own design.
  Vector gradient = {};
};

/// Maximizes the likelihood in the coordinates of `basis`, and reports how that went.
GlmOptimum find_glm_optimum(const Basis& basis, const Family& family, Link link,
                            const Stopping& stopping, Report& report);

}  // namespace linlab
