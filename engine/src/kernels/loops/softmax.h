// The cross-entropy and its gradient in one visit to each block of rows.
#pragma once

#include "functions.h"
#include "products.h"

namespace linlab::kernels {
namespace {

/// Turns one vector of rows from scores into weight * probability. Returns their log-sum-exp.
inline Lanes normalize(double* scores, Size classes, Lanes weight) {
  double* const end = scores + classes * Block::stride;
  Lanes largest = load(scores);
#pragma GCC unroll 1
  for (const double* z = scores; z < end; z += Block::stride) {
    largest = largest < load(z) ? load(z) : largest;
  }
  Lanes sum{};
#pragma GCC unroll 1
  for (double* z = scores; z < end; z += Block::stride) {
    const Lanes shifted = load(z) - largest;
    const Lanes power = exp_of(shifted);
    store(z, shifted < lowest_exponent ? Lanes{} : power);
    sum += load(z);
  }
  const Lanes share = weight / sum;
#pragma GCC unroll 1
  for (double* z = scores; z < end; z += Block::stride) store(z, load(z) * share);
  return largest + log_of_ratio(sum, one);
}

/// `gradient` has room for whole tiles.
double add_softmax_gradient(Source a, Source coefficients, const double* labels,
                            const double* weights, Target gradient) {
  const Size classes = coefficients.columns;
  Block x(a.columns);
  Block errors(round_up(classes + 1, panel_width));
  Block by_row(3);
  double* const w = by_row.column(0);
  double* const losses = by_row.column(1);
  const std::unique_ptr<double[]> panel(new double[a.columns * panel_width]);
  std::memset(errors.column(classes), 0, Block::stride * sizeof(double));
  double value = 0;
  for (Size first = 0; first < a.rows; first += Block::most_rows) {
    const Size rows = lesser(Block::most_rows, a.rows - first);
    x.fill(a, first, rows);
    by_row.fill({weights, a.rows, 1, 0}, first, rows);
    for (Size k = 0; k < classes; k += panel_width) {
      const Size depth = fill_panel(coefficients, k, panel.get());
      multiply_panel(x.column(0), rows, panel.get(), depth, errors.column(k));
    }
    const auto of_label = [&](Size i) { return errors.column(Size(labels[first + i])) + i; };
#pragma GCC unroll 1
    for (Size i = 0; i < rows; ++i) losses[i] = *of_label(i);
    Lanes sum{};
    for (Size i = 0; i < rows; i += lanes) {
      sum +=
          load(w + i) * (normalize(errors.column(0) + i, classes, load(w + i)) - load(losses + i));
    }
    value += total(sum);
#pragma GCC unroll 1
    for (Size i = 0; i < rows; ++i) *of_label(i) -= w[i];
    add_tiles(x, a.columns, errors, classes, rows, gradient);
  }
  return value;
}

}  // namespace
}  // namespace linlab::kernels
