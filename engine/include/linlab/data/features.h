#pragma once

#include <cstdint>

#include "linlab/core/fields.h"
#include "linlab/data/examples.h"

namespace linlab {

/// z = (x - mean) / scale, with the population standard deviation. A constant column has scale 0
/// and becomes 0.
struct Scaling {
  Vector means;
  Vector scales;

  void describe(Fields& fields);
  static Scaling of(const Matrix& features, const Vector& weights,
                    const SparseColumns& sparse = {});
  [[nodiscard]] Matrix apply(Matrix features) const;
  /// In place, to a matrix that starts with `ones` columns of ones.
  void apply(Matrix& dense, SparseColumns& sparse, Index ones) const;
  /// The coefficients, intercept first, that give the same scores on the original columns.
  [[nodiscard]] Vector restore(const Vector& coefficients) const;
};

/// What a fit does to its inputs, and predictions must repeat: powers, then standardization.
struct FeatureMap {
  Index degree = 1;
  std::optional<Scaling> scaling;

  [[nodiscard]] Matrix apply(Matrix features) const;
};

/// Rewrites the design of `examples` and returns the map that did it.
FeatureMap transform(Examples& examples, Index degree, bool standardize);

/// x, x^2, ..., x^degree, each with the error of rounding it to a double.
struct Powers {
  Matrix values;
  Matrix rounding;
};
Powers powers(const Matrix& column, Index degree);

/// Unit k is tanh(a.x + c) with a ~ N(0, spread^2) and c ~ N(0, 1), whatever the number of units.
Matrix tanh_features(const Matrix& features, Index units, double spread, std::uint64_t seed);

/// The map whose inner product is (1 + x.z)^2: 1, sqrt2 x_i, sqrt2 x_i x_j (i < j), x_i^2.
Matrix quadratic_features(const Matrix& features);

/// x_i x_j for i < j.
Matrix product_features(const Matrix& features);

Matrix square_features(const Matrix& features);

/// Refuses more than 2,000 columns or 20 million cells.
void require_design_size(Index rows, double columns);

}  // namespace linlab
