#include "linlab/kernels/precise_pull.h"

#include "lanes.h"

namespace linlab {
namespace kernels {
namespace {

using WidePair = Wide<Pair>;

/// One term of a compensated dot product (Ogita, Rump and Oishi 2005): sum += a x.
inline void add_product(WidePair& sum, Pair a, WidePair x, WidePair x_halves) {
  const Pair product = a * x.high;
  const WidePair added = exact_sum(sum.high, product);
  const Pair lost = product_error(product, halves(a), x_halves) + a * x.low;
  sum = {.high = added.high, .low = sum.low + (added.low + lost)};
}

/// A block of residuals, in the columns of a Block.
enum Part : std::uint8_t { high, low, upper_half, lower_half, parts };

void subtract_column(Block& r, const double* a, DoubleDouble x, Index rows) {
  const WidePair minus_x{both(-x.high), both(-x.low)};
  const WidePair x_halves = halves(minus_x.high);
  double* highs = r.column(high);
  double* lows = r.column(low);
  for (Index i = 0; i < rows; i += 2) {
    WidePair sum{load(highs + i), load(lows + i)};
    add_product(sum, load(a + i), minus_x, x_halves);
    store(highs + i, sum.high);
    store(lows + i, sum.low);
  }
}

DoubleDouble dot_column(const Block& r, const double* a, Index rows) {
  const double* highs = r.column(high);
  const double* lows = r.column(low);
  const double* uppers = r.column(upper_half);
  const double* lowers = r.column(lower_half);
  WidePair sum{};
  for (Index i = 0; i < rows; i += 2) {
    add_product(sum, load(a + i), {load(highs + i), load(lows + i)},
                {load(uppers + i), load(lowers + i)});
  }
  return exact_sum(sum.high[0], sum.high[1]) + DoubleDouble{.high = total(sum.low)};
}

/// Writes out the rounded residuals, then weights and splits them for the dot products.
void weigh(Block& r, const double* weights, double* rounded, Index rows) {
  for (Index i = 0; i < rows; ++i) {
    const DoubleDouble residual = exact_sum(r.column(high)[i], r.column(low)[i]);
    const DoubleDouble weighted = residual * DoubleDouble{.high = weights[i]};
    const DoubleDouble split = halves(weighted.high);
    rounded[i] = residual.high;
    r.column(high)[i] = weighted.high;
    r.column(low)[i] = weighted.low;
    r.column(upper_half)[i] = split.high;
    r.column(lower_half)[i] = split.low;
  }
}

}  // namespace
}  // namespace kernels

PrecisePull precise_pull(const Examples& examples, const Indices& columns, const Vector& scale,
                         double target_scale, const std::vector<DoubleDouble>& x) {
  using kernels::Block;
  const Index n = examples.rows();
  const Index p = count(columns);
  // The rounding errors act as further columns with the same coefficients.
  const Index width = examples.design_rounding.size() > 0 ? 2 * p : p;
  PrecisePull result{.residuals = Vector(n), .pull = std::vector<DoubleDouble>(p)};
  Block block(width);
  Block r(kernels::parts);
  for (Index first = 0; first < n; first += Block::most_rows) {
    const Index rows = std::min(Block::most_rows, n - first);
    r.fill(kernels::high, &examples.target[first], rows, target_scale);
    for (const Index part : {kernels::low, kernels::upper_half, kernels::lower_half}) {
      r.fill(part, &examples.target[first], rows, 0);
    }
    for (Index k = 0; k < width; ++k) {
      const Matrix& source = k < p ? examples.design : examples.design_rounding;
      block.fill(k, &source(first, columns[k % p]), rows, scale[k % p]);
      kernels::subtract_column(r, block.column(k), x[k % p], rows);
    }
    kernels::weigh(r, &examples.weights[first], &result.residuals[first], rows);
    for (Index k = 0; k < width; ++k) {
      result.pull[k % p] = result.pull[k % p] + kernels::dot_column(r, block.column(k), rows);
    }
  }
  return result;
}

}  // namespace linlab
