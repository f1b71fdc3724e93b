#pragma once

#include "linlab/core/types.h"

namespace linlab {

/// Unfilled. On Linux a large one asks for huge pages: with small ones, the first touch of a design
/// takes longer than fitting it.
Matrix room_for_design(Index rows, Index columns);

}  // namespace linlab
