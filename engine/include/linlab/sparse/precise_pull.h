#pragma once

#include "linlab/kernels/precise_pull.h"

namespace linlab {

/// `precise_pull` for examples that have sparse columns.
PrecisePull sparse_precise_pull(const Examples& examples, const Indices& columns,
                                const Vector& scale, double target_scale,
                                const std::vector<DoubleDouble>& x);

}  // namespace linlab
