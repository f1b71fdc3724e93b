// Products of two matrices, which use each cell many times and so are bound by arithmetic.
#pragma once

#include <memory>

#include "passes.h"

namespace linlab::kernels {
namespace {

/// Some rows of a matrix, few enough to stay in the cache, padded with zeros to whole tiles.
class Block {
 public:
  static constexpr Size most_rows = lanes == 2 ? 256 : 512;
  /// From one column to the next. A constant, so that loads need no address arithmetic, and no
  /// power of two, which would map a row to one set of the cache.
  static constexpr Size stride = most_rows + 8;
  /// Rows are padded to a multiple of this.
  static constexpr Size step = 2 * lanes;

  explicit Block(Size columns) : cells_(new Cells[round_up(columns, 3) * stride / lanes]) {}

  double* column(Size j) { return cells_[j * stride / lanes].values; }

  /// Takes the rows from `first`, as (a - centre) * scale.
  [[gnu::noinline]] void fill(Source a, Size first, Size rows, const double* centre = nullptr,
                              const double* scale = nullptr) {
    for (Size j = 0; j < a.columns; j += 3) {
      // Reading three columns at once keeps more of the memory's bandwidth busy. A column past the
      // end repeats the last.
      const double* from[3];
      double shifts[3];
      double factors[3];
      for (Size v = 0; v < 3; ++v) {
        const Size k = lesser(j + v, a.columns - 1);
        from[v] = a.column(k) + first;
        shifts[v] = centre != nullptr ? centre[k] : 0;
        factors[v] = scale != nullptr ? scale[k] : 1;
      }
      double* to = column(j);
      Size i = 0;
      for (; i + lanes <= rows; i += lanes) {
        for (Size v = 0; v < 3; ++v) {
          store(to + v * stride + i, (load(from[v] + i) - shifts[v]) * factors[v]);
        }
      }
#pragma GCC unroll 1
      for (; i < round_up(rows, step); ++i) {
        for (Size v = 0; v < 3; ++v) {
          to[v * stride + i] = i < rows ? (from[v][i] - shifts[v]) * factors[v] : 0;
        }
      }
    }
  }

 private:
  struct alignas(lanes == 2 ? 8 : sizeof(Lanes)) Cells {
    double values[lanes];
  };
  std::unique_ptr<Cells[]> cells_;
};

/// Adds the dot products of three columns of one block with `width` of another to the corner of
/// `sums` at (j, k). Nine sums fit the registers.
template <Size width>
[[gnu::noinline]] void add_tile(const double* left, const double* right, Size rows,
                                const Target& sums, Size j, Size k) {
  Lanes tile[width][3] = {};
  // Unrolled, the steps get interleaved and the sums no longer fit.
#pragma GCC unroll 1
  for (const double* end = left + rows; left < end; left += lanes, right += lanes) {
    Lanes x[3];
    for (Size u = 0; u < 3; ++u) x[u] = load(left + u * Block::stride);
    for (Size v = 0; v < width; ++v) {
      const Lanes y = load(right + v * Block::stride);
      for (Size u = 0; u < 3; ++u) tile[v][u] = multiply_add(x[u], y, tile[v][u]);
    }
  }
  for (Size v = 0; v < width; ++v) {
    for (Size u = 0; u < 3; ++u) sums.column(k + v)[j + u] += total(tile[v][u]);
  }
}

/// Three columns of a block times a column of weights, into three columns of another.
inline void weigh_tile(const double* from, const double* weights, Size rows, double* to) {
#pragma GCC unroll 1
  for (Size i = 0; i < rows; i += lanes) {
    const Lanes w = load(weights + i);
    for (Size v = 0; v < 3; ++v)
      store(to + v * Block::stride + i, load(from + v * Block::stride + i) * w);
  }
}

/// Asks for three columns of the block at `first` ahead of their use. WebAssembly has no such hint.
inline void prefetch_tile([[maybe_unused]] Source a, [[maybe_unused]] Size first,
                          [[maybe_unused]] Size k) {
#ifndef __wasm__
  for (Size j = k; j < lesser(k + 3, a.columns); ++j) {
    for (Size i = first; i < lesser(first + Block::most_rows, a.rows); i += 8) {
      __builtin_prefetch(a.column(j) + i, 0, 2);
    }
  }
#endif
}

/// `sums` has room for whole tiles: a square of them for each column of `weights`, side by side.
void add_grams(Source a, Source weights, const double* scale, Target sums, Pull pull) {
  Block plain(a.columns);
  Block factors(weights.columns);
  Block weighted(3);
  const bool is_weighted = weights.cells != nullptr;
  for (Size first = 0; first < a.rows; first += Block::most_rows) {
    const Size rows = lesser(Block::most_rows, a.rows - first);
    plain.fill(a, first, rows, nullptr, scale);
    if (is_weighted) factors.fill(weights, first, rows);
    if (pull.multiples != nullptr) {
      add_transposed_times({plain.column(0), rows, a.columns, Block::stride},
                           pull.multiples + first, pull.sums);
    }
    for (Size square = 0; square < weights.columns; ++square) {
      for (Size k = 0; k < a.columns; k += 3) {
        if (square == 0) prefetch_tile(a, first + rows, k);
        const double* right = plain.column(k);
        if (is_weighted) {
          weigh_tile(right, factors.column(square), rows, weighted.column(0));
          right = weighted.column(0);
        }
        for (Size j = k; j < a.columns; j += 3) {
          add_tile<3>(plain.column(j), right, rows, sums, j, square * sums.rows + k);
        }
      }
    }
  }
}

[[gnu::noinline]] void add_tiles(Block& left, Size left_columns, Block& right, Size right_columns,
                                 Size rows, const Target& sums) {
  for (Size j = 0; j < left_columns; j += 3) {
    for (Size k = 0; k < right_columns; k += 3) {
      const auto add = k + 1 < right_columns ? add_tile<3> : add_tile<1>;
      add(left.column(j), right.column(k), rows, sums, j, k);
    }
  }
}

void add_cross_product(Source a, Source b, Target sums) {
  Block left(a.columns);
  Block right(b.columns);
  for (Size first = 0; first < a.rows; first += Block::most_rows) {
    const Size rows = lesser(Block::most_rows, a.rows - first);
    left.fill(a, first, rows);
    right.fill(b, first, rows);
    add_tiles(left, a.columns, right, b.columns, rows, sums);
  }
}

/// Two vectors of rows by five columns make ten sums, which fit the registers.
constexpr Size panel_width = 5;

/// Rows of a block times a panel of `depth` rows, into another block.
[[gnu::noinline]] void multiply_panel(const double* a, Size rows, const double* panel, Size depth,
                                      double* made) {
  for (Size i = 0; i < rows; i += Block::step) {
    Lanes tile[panel_width][2] = {};
    const double* x = a + i;
    for (const double* row = panel; row < panel + depth * panel_width; row += panel_width) {
      const Lanes upper = load(x);
      const Lanes lower = load(x + lanes);
      x += Block::stride;
      for (Size v = 0; v < panel_width; ++v) {
        tile[v][0] = multiply_add(upper, all(row[v]), tile[v][0]);
        tile[v][1] = multiply_add(lower, all(row[v]), tile[v][1]);
      }
    }
    for (Size v = 0; v < panel_width; ++v) {
      store(made + v * Block::stride + i, tile[v][0]);
      store(made + v * Block::stride + i + lanes, tile[v][1]);
    }
  }
}

/// Transposes the columns of b from k into a panel. Returns its depth, without the zero rows that
/// end a triangle.
[[gnu::noinline]] Size fill_panel(Source b, Size k, double* panel) {
  Size depth = 0;
#pragma GCC unroll 1
  for (Size at = 0; at < b.rows * panel_width; ++at) {
    const Size j = at / panel_width;
    const Size column = k + at % panel_width;
    panel[at] = column < b.columns ? b.column(column)[j] : 0;
    if (panel[at] != 0) depth = j + 1;
  }
  return depth;
}

void multiply(Source a, const double* centre, Source b, Target made) {
  Block block(a.columns + 1);
  Block part(panel_width);
  const std::unique_ptr<double[]> panel(new double[b.rows * panel_width]);
  for (Size first = 0; first < a.rows; first += Block::most_rows) {
    const Size rows = lesser(Block::most_rows, a.rows - first);
    block.fill(a, first, rows, centre);
    for (Size k = 0; k < b.columns; k += panel_width) {
      const Size depth = fill_panel(b, k, panel.get());
      multiply_panel(block.column(0), rows, panel.get(), depth, part.column(0));
      for (Size v = 0; v < lesser(panel_width, b.columns - k); ++v) {
        std::memcpy(made.column(k + v) + first, part.column(v), rows * sizeof(double));
      }
    }
  }
}

}  // namespace
}  // namespace linlab::kernels
