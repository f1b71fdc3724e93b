#include "linlab/data/features.h"

#include <cmath>
#include <numbers>

#include "linlab/core/double_double.h"
#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/data/random.h"
#include "linlab/data/spread.h"
#include "linlab/kernels/products.h"

namespace linlab {
namespace {

/// A column that is h on a share s of the weight, and 0 elsewhere, has variance h^2 s (1 - s).
void measure_indicators(const SparseColumns& sparse, const Vector& weights, Scaling& scaling) {
  auto& [sums, heights] = scaling;
  for (const auto& [i, j, value] : sparse.cells) {
    sums[j] += weights[i];
    heights[j] = value;
  }
  // Added in the same order, so that a level which has all the weight has a share of exactly 1.
  double total = 0;
  for (const double weight : weights) total += weight;
  for (Index j = 0; j < sparse.columns; ++j) {
    const double share = sums[j] / total;
    const double rest = (total - sums[j]) / total;
    scaling.means[j] = heights[j] * share - (sparse.centres.size() > 0 ? sparse.centres[j] : 0);
    scaling.scales[j] = heights[j] * std::sqrt(share * rest);
  }
}

/// In place: a large design is not copied.
Scaling standardize_design(Examples& examples) {
  const Index ones = examples.intercept ? 1 : 0;
  const Scaling all = Scaling::of(examples.design, examples.weights, examples.sparse);
  const Index size = examples.columns() - ones;
  const Scaling scaling{.means = all.means.tail(size), .scales = all.scales.tail(size)};
  scaling.apply(examples.design, examples.sparse, ones);
  examples.design_rounding.resize(0, 0);
  for (const auto& column : examples.design.colwise()) {
    if (!is_finite(column)) refuse("not-finite", "features", "not finite");
  }
  return scaling;
}

}  // namespace

void require_design_size(Index rows, double columns) {
  require_within_limit(columns <= most_columns, "features",
                       "the limit is 2,000 columns, counting indicators and powers");
  require_within_limit(static_cast<double>(rows) * columns <= most_cells, "features",
                       "the limit is 20 million cells, counting indicators and powers");
}

void Scaling::describe(Fields& fields) {
  fields.required().vector("means", means);
  fields.required().vector("scales", scales);
}

Scaling Scaling::of(const Matrix& features, const Vector& weights, const SparseColumns& sparse) {
  const Index columns = sparse.width(features);
  Scaling scaling{.means = Vector::Zero(columns), .scales = Vector::Zero(columns)};
  if (!sparse.empty()) measure_indicators(sparse, weights, scaling);
  const Spread spread(weights);
  for (Index k = 0; k < features.cols(); ++k) {
    const Index j = sparse.position(k);
    scaling.means[j] = spread.mean(features, k);
    scaling.scales[j] = spread.deviation(features, k, scaling.means[j]);
  }
  return scaling;
}

void Scaling::apply(Matrix& dense, SparseColumns& sparse, Index ones) const {
  require_option(sparse.width(dense) == ones + means.size() && scales.size() == means.size(),
                 "scaling", "it needs one mean and one scale for each feature");
  if (!sparse.empty()) sparse.centres.setZero(sparse.columns);
  for (Index j = ones; j < sparse.columns; ++j) {
    if (scales[j - ones] > 0) sparse.centres[j] = means[j - ones] / scales[j - ones];
  }
  for (auto& [i, j, value] : sparse.cells)
    value = scales[j - ones] > 0 ? value / scales[j - ones] : 0;
  for (Index k = ones; k < dense.cols(); ++k) {
    const Index j = sparse.position(k) - ones;
    if (!sparse.empty()) sparse.centres[ones + j] = 0;
    if (scales[j] > 0) {
      dense.col(k) = (dense.col(k).array() - means[j]) / scales[j];
    } else {
      std::fill_n(dense.data() + k * dense.rows(), dense.rows(), 0);
    }
  }
}

Matrix Scaling::apply(Matrix features) const {
  SparseColumns none;
  apply(features, none, 0);
  return features;
}

Vector Scaling::restore(const Vector& coefficients) const {
  require_option(coefficients.size() == means.size() + 1 && scales.size() == means.size(),
                 "coefficients", "give the intercept and one for each scaled feature");
  Vector original = coefficients;
  for (Index j = 0; j < means.size(); ++j) {
    original[j + 1] = scales[j] > 0 ? coefficients[j + 1] / scales[j] : 0;
    original[0] -= original[j + 1] * means[j];
  }
  return original;
}

Matrix FeatureMap::apply(Matrix features) const {
  if (degree != 1) features = powers(features, degree).values;
  if (scaling) return scaling->apply(std::move(features));
  return features;
}

FeatureMap transform(Examples& examples, Index degree, bool standardize) {
  FeatureMap map{.degree = degree, .scaling = {}};
  if (degree != 1) {
    const Powers expanded = powers(examples.features(), degree);
    examples = Examples::from(expanded.values, examples.target, examples.intercept,
                              examples.weights, examples.offset);
    examples.design_rounding = Matrix::Zero(examples.rows(), examples.columns());
    examples.design_rounding.rightCols(degree) = expanded.rounding;
  }
  if (standardize) map.scaling = standardize_design(examples);
  return map;
}

Powers powers(const Matrix& column, Index degree) {
  require_option(degree >= 0, "degree", "it cannot be negative");
  require_option(column.cols() == 1, "degree", "powers need exactly one numeric feature");
  require_design_size(column.rows(), degree);
  Powers result{.values = Matrix(column.rows(), degree), .rounding = Matrix(column.rows(), degree)};
  for (Index i = 0; i < column.rows(); ++i) {
    DoubleDouble power{.high = 1};
    for (Index k = 0; k < degree; ++k) {
      power = power * DoubleDouble{.high = column(i, 0)};
      if (!std::isfinite(power.high)) {
        throw InvalidInput("overflow", "features", "a power is too large for a double", i);
      }
      result.values(i, k) = power.high;
      result.rounding(i, k) = power.low;
    }
  }
  return result;
}

Matrix tanh_features(const Matrix& features, Index units, double spread, std::uint64_t seed) {
  require_design_size(features.rows(), static_cast<double>(units));
  Random random(seed);
  Matrix hidden(features.rows(), units);
  for (Index k = 0; k < units; ++k) {
    Vector slopes(features.cols());
    for (double& slope : slopes) slope = random.normal(0, spread);
    const double shift = random.normal();
    const Vector scores = features * slopes;
    hidden.col(k) = scores.unaryExpr([&](double score) { return std::tanh(score + shift); });
  }
  return hidden;
}

Matrix product_features(const Matrix& features) {
  const Index d = features.cols();
  const Index pairs = d * (d - 1) / 2;
  require_design_size(features.rows(), static_cast<double>(pairs));
  Matrix products(features.rows(), pairs);
  Index next = 0;
  for (Index i = 0; i < d; ++i) {
    for (Index j = i + 1; j < d; ++j) {
      products.col(next++) = features.col(i).cwiseProduct(features.col(j));
    }
  }
  return products;
}

Matrix square_features(const Matrix& features) { return features.cwiseAbs2(); }

Matrix quadratic_features(const Matrix& features) {
  const Matrix products = product_features(features);
  const Index d = features.cols();
  require_design_size(features.rows(), static_cast<double>(1 + 2 * d + products.cols()));
  Matrix mapped(features.rows(), 2 * d + products.cols());
  mapped.leftCols(d) = std::numbers::sqrt2 * features;
  mapped.middleCols(d, products.cols()) = std::numbers::sqrt2 * products;
  mapped.rightCols(d) = square_features(features);
  return with_intercept(mapped);
}

}  // namespace linlab
