#include "linlab/core/alignment.h"

namespace linlab {

template <>
int build_linlab_with_the_same_march_flags<EIGEN_DEFAULT_ALIGN_BYTES>() noexcept {
  return EIGEN_DEFAULT_ALIGN_BYTES;
}

}  // namespace linlab
