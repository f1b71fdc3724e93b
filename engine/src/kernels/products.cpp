#include "linlab/kernels/products.h"

#include <array>

#include "lanes.h"

namespace linlab {
namespace kernels {

void Block::fill(Index j, const double* source, Index rows, double scale, double shift) {
  double* __restrict cells = column(j);
  for (Index i = 0; i < rows; ++i) cells[i] = (source[i] - shift) * scale;
  std::fill(cells + rows, cells + round_up(rows, 4), 0);
}

namespace {

/// Adds the dot products of three columns of one block with three of another to a corner of
/// `sums`. Nine sums fit the registers.
[[gnu::noinline]] void add_tile(const double* left, const double* right, Index rows, double* sums,
                                Index sums_stride) {
  constexpr Index stride = Block::stride;
  std::array<std::array<Pair, 3>, 3> tile{};
  for (Index i = 0; i < rows; i += 4) {
    for (const Index at : {i, i + 2}) {
      const std::array x = {load(left + at), load(left + at + stride),
                            load(left + at + 2 * stride)};
      for (Index v = 0; v < 3; ++v) {
        const Pair y = load(right + at + v * stride);
        for (Index u = 0; u < 3; ++u) tile[u][v] += x[u] * y;
      }
    }
  }
  for (Index v = 0; v < 3; ++v) {
    for (Index u = 0; u < 3; ++u) sums[u + v * sums_stride] += total(tile[u][v]);
  }
}

/// Rows of a block times a panel of `depth` rows of four, into four columns of another block.
[[gnu::noinline]] void multiply_panel(const double* a, Index rows, const double* panel, Index depth,
                                      double* made) {
  for (Index i = 0; i < rows; i += 4) {
    std::array<Pair, 8> tile{};
    for (Index j = 0; j < depth; ++j) {
      const Pair upper = load(a + i + j * Block::stride);
      const Pair lower = load(a + i + j * Block::stride + 2);
      for (Index v = 0; v < 4; ++v) {
        tile[2 * v] += upper * both(panel[4 * j + v]);
        tile[2 * v + 1] += lower * both(panel[4 * j + v]);
      }
    }
    for (Index t = 0; t < 8; ++t) store(made + t / 2 * Block::stride + i + 2 * (t % 2), tile[t]);
  }
}

/// Four columns of b from column k, transposed, without the zero rows that end a triangle.
Matrix panel_of(const Matrix& b, Index k) {
  const Index width = std::min<Index>(4, b.cols() - k);
  Matrix panel = Matrix::Zero(4, b.rows());
  Index depth = 0;
  for (Index j = 0; j < b.rows(); ++j) {
    for (Index v = 0; v < width; ++v) {
      panel(v, j) = b(j, k + v);
      if (panel(v, j) != 0) depth = j + 1;
    }
  }
  panel.conservativeResize(4, depth);
  return panel;
}

}  // namespace
}  // namespace kernels

using kernels::Block;
using kernels::round_up;

Matrix centred_product(const Matrix& a, const Vector& centre, const Matrix& b) {
  std::vector<Matrix> panels(round_up(b.cols(), 4) / 4);
  for (Index k = 0; k < count(panels); ++k) panels[k] = kernels::panel_of(b, 4 * k);
  Matrix result(a.rows(), b.cols());
  Block block(std::max<Index>(a.cols(), 1));
  Block made(4);
  for (Index first = 0; first < a.rows(); first += Block::most_rows) {
    const Index rows = std::min(Block::most_rows, a.rows() - first);
    for (Index j = 0; j < a.cols(); ++j) block.fill(j, &a(first, j), rows, 1, centre[j]);
    for (Index k = 0; k < b.cols(); k += 4) {
      const Matrix& panel = panels[k / 4];
      kernels::multiply_panel(block.column(0), rows, panel.data(), panel.cols(), made.column(0));
      for (Index v = 0; v < std::min<Index>(4, b.cols() - k); ++v) {
        result.col(k + v).segment(first, rows) = Eigen::Map<const Vector>(made.column(v), rows);
      }
    }
  }
  return result;
}

Matrix product(const Matrix& a, const Matrix& b) {
  return centred_product(a, Vector::Zero(a.cols()), b);
}

Matrix cross_product(const Matrix& a, const Matrix& b) {
  Matrix sums = Matrix::Zero(round_up(a.cols(), 3), round_up(b.cols(), 3));
  Block left(a.cols());
  Block right(b.cols());
  for (Index first = 0; first < a.rows(); first += Block::most_rows) {
    const Index rows = std::min(Block::most_rows, a.rows() - first);
    for (Index j = 0; j < a.cols(); ++j) left.fill(j, &a(first, j), rows);
    for (Index k = 0; k < b.cols(); ++k) right.fill(k, &b(first, k), rows);
    for (Index j = 0; j < a.cols(); j += 3) {
      for (Index k = 0; k < b.cols(); k += 3) {
        kernels::add_tile(left.column(j), right.column(k), rows, &sums(j, k), sums.rows());
      }
    }
  }
  return sums.topLeftCorner(a.cols(), b.cols());
}

Matrix weighted_gram(const Matrix& a, const Vector& weights, const Vector& scale) {
  const Index p = a.cols();
  Matrix sums = Matrix::Zero(round_up(p, 3), round_up(p, 3));
  Block plain(p);
  Block weighted(3);
  for (Index first = 0; first < a.rows(); first += Block::most_rows) {
    const Index rows = std::min(Block::most_rows, a.rows() - first);
    for (Index j = 0; j < p; ++j) plain.fill(j, &a(first, j), rows, scale[j]);
    for (Index k = 0; k < p; k += 3) {
      for (Index v = 0; v < 3; ++v) {
        double* __restrict cells = weighted.column(v);
        const double* source = plain.column(k + v);
        const double* w = &weights[first];
        for (Index i = 0; i < rows; ++i) cells[i] = source[i] * w[i];
        std::fill(cells + rows, cells + round_up(rows, 4), 0);
      }
      for (Index j = k; j < p; j += 3) {
        kernels::add_tile(plain.column(j), weighted.column(0), rows, &sums(j, k), sums.rows());
      }
    }
  }
  Matrix gram(p, p);
  for (Index k = 0; k < p; ++k) {
    for (Index j = k; j < p; ++j) gram(j, k) = gram(k, j) = sums(j, k);
  }
  return gram;
}

Matrix weighted_gram(const Matrix& a, const Vector& weights) {
  return weighted_gram(a, weights, Vector::Ones(a.cols()));
}

}  // namespace linlab
