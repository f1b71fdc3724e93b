#pragma once

#include "linlab/core/types.h"

// Plain functions for what Eigen's expressions would compile anew at each use.
namespace linlab {

/// Column k, from row `first` on.
Vector column_of(const Matrix& a, Index k, Index first = 0);
void set_column(Matrix& a, Index k, const Vector& column, double multiple = 1);

Vector entrywise(const Vector& a, const Vector& b);

/// a + multiple b. An empty b counts as 0.
Matrix sum_of(Matrix a, const Matrix& b, double multiple = 1);

}  // namespace linlab
