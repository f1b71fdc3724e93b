#pragma once

#include "linlab/core/double_double.h"
#include "linlab/data/examples.h"

namespace linlab {

struct PrecisePull {
  Vector residuals;
  std::vector<DoubleDouble> pull;
};

/// r = target_scale y - Bx and B'Wr, with sums and products in double-double. B holds the given
/// `columns` of the design, with their rounding errors, each multiplied by its power of two.
PrecisePull precise_pull(const Examples& examples, const Indices& columns, const Vector& scale,
                         double target_scale, const std::vector<DoubleDouble>& x);

}  // namespace linlab
