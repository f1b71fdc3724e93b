#pragma once

#include <utility>

#include "linlab/penalty/path.h"

// The ridge path for sparse columns, whose singular vectors would be dense.
namespace linlab {

/// The largest and the smallest, of the weighted features, centred if there is an intercept.
std::pair<double, double> extreme_singular_values(const Examples& examples);

/// Fits each of the path's penalties.
void fill_ridge_path(const Examples& examples, PenaltyPath& path);

}  // namespace linlab
