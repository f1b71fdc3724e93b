#pragma once

#include "linlab/core/types.h"

namespace linlab {

/// Eigen aligns its memory to suit the vector instructions, and cannot free what was aligned
/// another way. The library defines this only for its own alignment, so a mismatch fails at link
/// time.
template <int AlignmentBytes>
int build_linlab_with_the_same_march_flags() noexcept;

template <>
int build_linlab_with_the_same_march_flags<EIGEN_DEFAULT_ALIGN_BYTES>() noexcept;

}  // namespace linlab
