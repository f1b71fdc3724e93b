#pragma once

#include "linlab/regression/factor.h"

namespace linlab {

struct Refined {
  Vector coefficients;
  Vector residuals;
  Index passes = 0;
  bool settled = false;
  /// A'W times the residuals, if the last pass found it. Otherwise empty.
  Vector pull = {};
};

/// `factor_design`, which on its way also finds what `refine_least_squares` starts from.
Factor factor_for_refinement(const Examples& examples, const Vector& penalty);

/// Solves the penalized normal equations to the last digit: x <- x + (R'R)^-1 A'W(y - Ax), with x,
/// the residual and A'Wr all in double-double. R only has to be good enough to make this contract,
/// so the error no longer grows with the condition number or with the size of the residual.
/// Where an error bound shows that fewer extra digits will do, it takes a quicker pass.
Refined refine_least_squares(const Examples& examples, const Vector& penalty, const Factor& factor);

}  // namespace linlab
