#pragma once

#include <functional>

#include "linlab/core/types.h"

namespace linlab {

/// Of a positive semidefinite matrix that is known only by its products, by Lanczos's method.
double largest_eigenvalue(Index size, const std::function<Vector(const Vector&)>& multiply);

}  // namespace linlab
