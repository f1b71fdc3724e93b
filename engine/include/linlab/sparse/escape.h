#pragma once

#include "linlab/diagnose/separation.h"

// `find_separation` and `escape_route` for absorbed examples. Their active set would grow by one
// row for each level, so Newton's method solves the same inequalities, as losses.
namespace linlab {

Separation find_sparse_separation(const LinearObjective& objective, const Vector& guess);
Vector sparse_escape_route(const LinearObjective& objective);

}  // namespace linlab
