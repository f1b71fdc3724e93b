#include "linlab/kernels/precise_pull.h"

#include <cmath>

#include "linlab/core/linalg.h"
#include "loops/lanes.h"
#include "views.h"

namespace linlab {
namespace kernels {
namespace {

constexpr Index pull_rows = 256;

/// A block of residuals as high + low, padded with zeros to a multiple of 8 rows.
struct Residuals {
  Index first = 0;
  Index rows = 0;
  Index padded = 0;
  double highs[pull_rows];
  double lows[pull_rows];

  /// Moves to the next block, and starts its residuals at 0. False after the last.
  bool advance(const Examples& examples) {
    first += rows;
    rows = std::min(pull_rows, examples.rows() - first);
    padded = round_up(rows, 8);
    std::fill_n(highs, padded, 0);
    std::fill_n(lows, padded, 0);
    return rows > 0;
  }

  /// Adds the targets and writes out the rounded residuals. Then it weights them.
  void complete(const Examples& examples, double target_scale, Vector& rounded) {
    for (Index i = 0; i < rows; ++i) {
      const DoubleDouble sum = exact_sum(highs[i], target_scale * examples.target[first + i]);
      DoubleDouble residual = exact_sum(sum.high, sum.low + lows[i]);
      rounded[first + i] = residual.high;
      const double weight = examples.weights[first + i];
      if (weight != 1) residual = residual * DoubleDouble{.high = weight};
      highs[i] = residual.high;
      lows[i] = residual.low;
    }
  }

  /// This block's cells of a column, times `scale`, and padded.
  void copy(const Matrix& from, Index column, double scale, double* to) const {
    for (Index i = 0; i < padded; ++i) to[i] = i < rows ? from(first + i, column) * scale : 0;
  }
};

/// One term of a compensated dot product (Ogita, Rump and Oishi 2005): sum += a x.
inline void add_product(Wide<Lanes>& sum, Lanes a, Wide<Lanes> x) {
  const Lanes product = a * x.high;
  const Wide<Lanes> added = exact_sum(sum.high, product);
  const Lanes lost = product_error(product, halves(a), halves(x.high)) + a * x.low;
  sum = {.high = added.high, .low = sum.low + (added.low + lost)};
}

void subtract_column(Residuals& r, const double* a, DoubleDouble x) {
  for (Index i = 0; i < r.padded; i += lanes) {
    Wide<Lanes> sum{load(r.highs + i), load(r.lows + i)};
    add_product(sum, load(a + i), {all(-x.high), all(-x.low)});
    store(r.highs + i, sum.high);
    store(r.lows + i, sum.low);
  }
}

DoubleDouble dot_column(const Residuals& r, const double* a) {
  Wide<Lanes> sum{};
  for (Index i = 0; i < r.padded; i += lanes) {
    add_product(sum, load(a + i), {load(r.highs + i), load(r.lows + i)});
  }
  DoubleDouble dot{.high = total(sum.low)};
  for (Index lane = 0; lane < lanes; ++lane) dot = dot + DoubleDouble{.high = sum.high[lane]};
  return dot;
}

/// Adding and subtracting this rounds a number to 26 bits, counted from the power of two above
/// `bound`. Products of two such numbers are exact, and so are their sums within the bounds.
double rounder_for(double bound) { return 0x1.8p27 / unit_scale(bound); }

/// The same number, with its high part on the rounder's grid.
DoubleDouble on_grid(DoubleDouble x, double rounder) {
  const double high = (x.high + rounder) - rounder;
  return {.high = high, .low = (x.high - high) + x.low};
}

/// No cell of a scaled column is larger: its weighted length is below 2.
double cell_bound(const Examples& examples) { return 2 / std::sqrt(examples.weights.minCoeff()); }

}  // namespace
}  // namespace kernels

PrecisePull precise_pull(const Examples& examples, const Indices& columns, const Vector& scale,
                         double target_scale, const std::vector<DoubleDouble>& x) {
  const Index p = count(columns);
  // The rounding errors act as further columns with the same coefficients.
  const Index width = examples.design_rounding.size() > 0 ? 2 * p : p;
  PrecisePull result{.residuals = Vector(examples.rows()), .pull = std::vector<DoubleDouble>(p)};
  Matrix block(kernels::pull_rows + 8, width);
  for (kernels::Residuals r; r.advance(examples);) {
    for (Index k = 0; k < width; ++k) {
      const Matrix& from = k < p ? examples.design : examples.design_rounding;
      r.copy(from, columns[k % p], scale[k % p], &block(0, k));
      kernels::subtract_column(r, &block(0, k), x[k % p]);
    }
    r.complete(examples, target_scale, result.residuals);
    for (Index k = 0; k < width; ++k) {
      result.pull[k % p] = result.pull[k % p] + kernels::dot_column(r, &block(0, k));
    }
  }
  return result;
}

PrecisePull split_pull(const Examples& examples, const Vector& scale, double target_scale,
                       const std::vector<DoubleDouble>& x) {
  using kernels::rounder_for;
  const Index p = examples.columns();
  double x_size = 0;
  for (const DoubleDouble& entry : x) x_size += std::abs(entry.high);
  const double cell_rounder = rounder_for(kernels::cell_bound(examples));
  // The scales are moved from the cells to the coefficients, which is exact.
  Vector rounders(p);
  Vector highs(p);
  Vector lows(p);
  for (Index j = 0; j < p; ++j) {
    const DoubleDouble split = kernels::on_grid(x[j], rounder_for(x_size));
    rounders[j] = cell_rounder / scale[j];
    highs[j] = -split.high * scale[j];
    lows[j] = -split.low * scale[j];
  }

  PrecisePull result{.residuals = Vector(examples.rows()), .pull = std::vector<DoubleDouble>(p)};
  Matrix last_block(kernels::pull_rows, p);
  Matrix dots(p, 2);
  for (kernels::Residuals r; r.advance(examples);) {
    kernels::Source block{&examples.design(r.first, 0), r.rows, p, examples.rows()};
    if (r.padded > r.rows) {
      for (Index j = 0; j < p; ++j) r.copy(examples.design, j, 1, &last_block(0, j));
      block = {last_block.data(), r.padded, p, last_block.rows()};
    }
    kernels::loops().split_times(block, rounders.data(), {highs.data(), lows.data()}, r.highs,
                                 r.lows);
    r.complete(examples, target_scale, result.residuals);
    double size = 0;
    for (Index i = 0; i < r.rows; ++i) size += std::abs(r.highs[i]);
    const double rounder = rounder_for(size);
    for (Index i = 0; i < r.rows; ++i) {
      const DoubleDouble split = kernels::on_grid({r.highs[i], r.lows[i]}, rounder);
      r.highs[i] = split.high;
      r.lows[i] = split.low;
    }
    kernels::loops().split_transposed_times(block, rounders.data(), {r.highs, r.lows}, &dots(0, 0),
                                            &dots(0, 1));
    for (Index j = 0; j < p; ++j) {
      result.pull[j] = result.pull[j] + DoubleDouble{dots(j, 0) * scale[j], dots(j, 1) * scale[j]};
    }
  }
  return result;
}

// Only the terms with a low part are rounded. A low part is at most 2^-26 of its bound, and a sum
// of m terms is off by at most m units of rounding of their sizes.
SplitErrors split_errors(const Examples& examples) {
  constexpr double unit = 0x1p-53 * 0x1p-26;
  const auto p = double(examples.columns());
  const auto rows = double(kernels::pull_rows);
  const double cell = kernels::cell_bound(examples);
  const double cells = cell * std::sqrt(examples.weights.sum());
  return {.residuals = unit * (p + 2) * (cells + 2 * p),
          .pull = unit * (rows / 2 + 4) *
                  (cells + rows * cell * std::sqrt(examples.weights.maxCoeff()))};
}

}  // namespace linlab
