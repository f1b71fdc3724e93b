#include "linlab/kernels/memory.h"

#ifdef __linux__
#include <sys/mman.h>

#include <memory>
#endif

namespace linlab {

Matrix room_for_design(Index rows, Index columns) {
  Matrix cells(rows, columns);
#ifdef __linux__
  constexpr std::size_t huge_page = std::size_t{1} << 21;
  void* start = cells.data();
  std::size_t bytes = sizeof(double) * cells.size();
  if (std::align(huge_page, huge_page, start, bytes) != nullptr)
    madvise(start, bytes, MADV_HUGEPAGE);
#endif
  return cells;
}

}  // namespace linlab
