#include "linlab/sparse/precise_pull.h"

#include <utility>

namespace linlab {
namespace {

[[gnu::noinline]] void add_product(DoubleDouble& sum, double a, const DoubleDouble& b) {
  sum = sum + DoubleDouble{.high = a} * b;
}

}  // namespace

PrecisePull sparse_precise_pull(const Examples& examples, const Indices& columns,
                                const Vector& scale, double target_scale,
                                const std::vector<DoubleDouble>& x) {
  using Precise = std::vector<DoubleDouble>;
  const SparseColumns& sparse = examples.sparse;
  const Index n = examples.rows();
  Vector scales = Vector::Zero(sparse.columns);
  Precise by_column(sparse.columns);
  for (Index k = 0; k < count(columns); ++k) {
    scales[columns[k]] = scale[k];
    by_column[columns[k]] = x[k];
  }
  // One more row holds the centres, which all the others share.
  Precise by_row(n + 1);
  const auto each_cell = [&](bool is_transposed) {
    const auto visit = [&](Index i, Index j, double value) {
      if (is_transposed) return add_product(by_column[j], value * scales[j], by_row[i]);
      add_product(by_row[i], -value * scales[j], by_column[j]);
    };
    for (const Matrix* dense : {&examples.design, &examples.design_rounding}) {
      for (Index k = 0; k < dense->cols(); ++k) {
        for (Index i = 0; i < n; ++i) visit(i, sparse.dense_at[k], (*dense)(i, k));
      }
    }
    for (const auto& [i, j, value] : sparse.cells) visit(i, j, value);
    for (Index j = 0; j < sparse.centres.size(); ++j) visit(n, j, -sparse.centres[j]);
  };

  each_cell(false);
  PrecisePull result{.residuals = Vector(n), .pull = Precise(columns.size())};
  const DoubleDouble shared = std::exchange(by_row[n], {});
  for (Index i = 0; i < n; ++i) {
    DoubleDouble residual = std::exchange(by_row[i], {});
    add_product(residual, 1, shared);
    add_product(residual, target_scale, {.high = examples.target[i]});
    result.residuals[i] = residual.high;
    add_product(by_row[i], examples.weights[i], residual);
    add_product(by_row[n], 1, by_row[i]);
  }
  for (DoubleDouble& sum : by_column) sum = {};
  each_cell(true);
  for (Index k = 0; k < count(columns); ++k) result.pull[k] = by_column[columns[k]];
  return result;
}

}  // namespace linlab
