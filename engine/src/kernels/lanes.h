#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "linlab/core/types.h"

namespace linlab::kernels {

/// Two doubles side by side: the width of WebAssembly's vectors.
using Pair = double __attribute__((vector_size(16)));
using Bits = std::uint64_t __attribute__((vector_size(16)));

inline Pair both(double value) { return Pair{value, value}; }
inline double total(Pair pair) { return pair[0] + pair[1]; }

inline Pair load(const double* from) {
  Pair pair;
  std::memcpy(&pair, from, sizeof pair);
  return pair;
}

inline void store(double* to, Pair pair) { std::memcpy(to, &pair, sizeof pair); }

inline Index round_up(Index size, Index multiple) {
  return (size + multiple - 1) / multiple * multiple;
}

/// Some rows of a matrix, few enough to stay in the cache, padded with zeros to whole tiles.
class Block {
 public:
  static constexpr Index most_rows = 256;

  /// From one column to the next. A constant, so that loads need no address arithmetic, and no
  /// power of two, which would map a row to one set of the cache.
  static constexpr Index stride = most_rows + 8;

  explicit Block(Index columns) : cells_(stride, round_up(columns, 3)) {
    cells_.rightCols(cells_.cols() - columns).setZero();
  }

  [[nodiscard]] const double* column(Index j) const { return cells_.col(j).data(); }
  double* column(Index j) { return cells_.col(j).data(); }

  /// Column j becomes (source - shift) * scale.
  void fill(Index j, const double* source, Index rows, double scale = 1, double shift = 0);

 private:
  Matrix cells_;
};

}  // namespace linlab::kernels
