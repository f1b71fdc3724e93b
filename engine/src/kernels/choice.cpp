#include <cstdlib>

#include "loops.h"

namespace linlab::kernels {

#ifdef LINLAB_WIDE_LOOPS
const Loops& loops() {
  static const Loops& widest = []() -> const Loops& {
    const char* limit = std::getenv("LINLAB_VECTOR_BITS");
    const long bits = limit != nullptr ? std::strtol(limit, nullptr, 10) : 512;
    __builtin_cpu_init();
    if (bits >= 512 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq")) {
      return avx512_loops;
    }
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    return bits >= 256 && has_avx2 ? avx2_loops : baseline_loops;
  }();
  return widest;
}
#else
const Loops& loops() { return baseline_loops; }
#endif

}  // namespace linlab::kernels
