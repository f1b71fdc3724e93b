#pragma once

#include "linlab/diagnose/halfspaces.h"

namespace linlab {

/// target - sum u_i z_i for the u >= 0 that makes it shortest: non-negative least squares, by
/// Lawson and Hanson's active set. The normals should have lengths near 1 or below.
Vector residual_from_cone(const Halfspaces& cone, const Vector& target);

}  // namespace linlab
