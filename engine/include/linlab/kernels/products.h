#pragma once

#include "linlab/core/types.h"

// Tuned for tall matrices. The tests compare each with Eigen's plain expression.
namespace linlab {

Matrix product(const Matrix& a, const Matrix& b);

/// (a - 1 centre') b: each row of `a` is centred first.
Matrix centred_product(const Matrix& a, const Vector& centre, const Matrix& b);

/// a'b
Matrix cross_product(const Matrix& a, const Matrix& b);

/// B' diag(weights) B, where B is `a` with its columns multiplied by `scale`.
Matrix weighted_gram(const Matrix& a, const Vector& weights, const Vector& scale);
Matrix weighted_gram(const Matrix& a, const Vector& weights);
/// The same, and pull = a' multiples in the same pass over `a`.
Matrix gram_and_pull(const Matrix& a, const Vector& weights, const Vector& multiples, Vector& pull);

/// sums += rows * coefficients, and sums += rows' * multiples.
void add_times(const Eigen::Ref<const Matrix>& rows, const Vector& coefficients,
               Eigen::Ref<Vector> sums);
void add_transposed_times(const Eigen::Ref<const Matrix>& rows,
                          const Eigen::Ref<const Vector>& multiples, Vector& sums);

/// sums += multiple * column
void add_multiple(const Eigen::Ref<const Vector>& column, double multiple, Vector& sums);

/// |x - point|^2 for each row x.
Vector squared_distances(const Matrix& rows, const Vector& point);

/// |x|^2 for each row x.
inline Vector squared_lengths(const Matrix& rows) {
  return squared_distances(rows, Vector::Zero(rows.cols()));
}

/// Adds row i, times its multiple, to row i mod `buckets` of the result.
Matrix fold_rows(const Eigen::Ref<const Matrix>& a, const Vector& multiples, Index buckets);

/// The largest |a_ij| * multiples_i of each column.
Vector column_peaks(const Matrix& a, const Vector& multiples);

bool is_finite(const Eigen::Ref<const Vector>& values);

}  // namespace linlab
