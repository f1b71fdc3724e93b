#pragma once

#include "linlab/core/types.h"

namespace linlab {

/// The first position at which sign * values - handicaps is largest.
Index highest(const Vector& values, double sign, const Vector& handicaps);

/// SMO's partner for example i: the first j at which slope |slope| / bend is largest, where
/// slope = wanted_i - wanted_j - handicaps_j and bend = k_ii + k_jj - 2 k_ij, kept positive.
Index best_partner(Index i, const Vector& wanted, const Vector& handicaps, const Vector& diagonal,
                   const Vector& row_i);

struct Rotation {
  double cosine = 1;
  double sine = 0;
};

/// Turns two columns until they are orthogonal, unless they already are to 13 digits. The number
/// of rows is a multiple of `turned_together`.
Rotation turn_apart(Matrix& columns, Index j, Index k);
inline constexpr Index turned_together = 8;

}  // namespace linlab
