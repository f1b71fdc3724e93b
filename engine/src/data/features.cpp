#include "linlab/data/features.h"

#include <cmath>
#include <numbers>

#include "linlab/core/double_double.h"
#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/data/random.h"
#include "linlab/data/statistics.h"
#include "linlab/kernels/products.h"

namespace linlab {
namespace {

Vector root_shares(const Vector& weights) { return (weights / weights.sum()).cwiseSqrt(); }

void measure(const Vector& column, const Vector& weights, const Vector& root_shares, double& mean,
             double& scale) {
  mean = weighted_mean(column, weights);
  scale = safe_norm(root_shares.array() * (column.array() - mean));
}

/// A constant column becomes 0.
void rescale(double* cells, Index size, double mean, double scale) {
  Eigen::Map<Eigen::ArrayXd> column(cells, size);
  if (scale > 0) {
    column = (column - mean) / scale;
  } else {
    std::fill_n(cells, size, 0.0);
  }
}

/// A column at a time, while it is in the cache.
Scaling standardize_in_place(Examples& examples) {
  const Index first = examples.intercept ? 1 : 0;
  const Index size = examples.design.cols() - first;
  const Vector shares = root_shares(examples.weights);
  Scaling scaling{.means = Vector(size), .scales = Vector(size)};
  Vector column(examples.rows());
  for (Index j = 0; j < size; ++j) {
    double* cells = examples.design.col(first + j).data();
    std::copy_n(cells, column.size(), column.data());
    measure(column, examples.weights, shares, scaling.means[j], scaling.scales[j]);
    rescale(cells, column.size(), scaling.means[j], scaling.scales[j]);
    if (!is_finite(examples.design.col(first + j))) refuse("not-finite", "features", "not finite");
  }
  examples.design_rounding = Matrix();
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

Scaling Scaling::of(const Matrix& features, const Vector& weights) {
  Scaling scaling{.means = Vector(features.cols()), .scales = Vector(features.cols())};
  const Vector shares = root_shares(weights);
  for (Index j = 0; j < features.cols(); ++j) {
    measure(features.col(j), weights, shares, scaling.means[j], scaling.scales[j]);
  }
  return scaling;
}

Matrix Scaling::apply(Matrix features) const {
  require_option(features.cols() == means.size() && scales.size() == means.size(), "scaling",
                 "it needs one mean and one scale for each feature");
  for (Index j = 0; j < features.cols(); ++j) {
    rescale(features.col(j).data(), features.rows(), means[j], scales[j]);
  }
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
  if (degree == 1) {
    if (standardize) map.scaling = standardize_in_place(examples);
    return map;
  }
  auto [features, rounding] = powers(examples.features(), degree);
  if (standardize) {
    map.scaling = Scaling::of(features, examples.weights);
    features = map.scaling->apply(features);
  }
  examples = Examples::from(features, examples.target, examples.intercept, examples.weights,
                            examples.offset);
  if (!standardize) {
    examples.design_rounding = Matrix::Zero(examples.rows(), examples.columns());
    examples.design_rounding.rightCols(degree) = rounding;
  }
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
