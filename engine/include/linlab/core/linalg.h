#pragma once

#include "linlab/core/types.h"
#include "linlab/kernels/products.h"

// Eigen's decompositions are slow to compile, so one file instantiates them.
namespace linlab {

/// The upper triangular R with R'R = a, if a is positive definite.
std::optional<Matrix> cholesky(const Matrix& a);

/// R^-1 b and (R'R)^-1 b for an upper triangular R.
Vector solve_upper(const Matrix& r, const Vector& b);
Vector solve_factored(const Matrix& r, const Vector& b);
Matrix invert_upper(const Matrix& r);

/// a^-1 b, if a is positive definite by more than rounding once its diagonal is scaled to 1.
std::optional<Vector> solve_positive(const Matrix& a, const Vector& b);

/// Solves a x = b for a positive semidefinite a, with the least ridge that makes it definite.
Vector solve_semidefinite(const Matrix& a, const Vector& b);

/// Solves a symmetric system by elimination, with no regard for its conditioning.
Vector solve_unchecked(const Matrix& a, const Vector& b);

/// Of a symmetric matrix: values ascending, and the matching unit vectors as columns.
struct Eigensystem {
  Vector values;
  Matrix vectors;
};
Eigensystem eigensystem(const Matrix& a);
double largest_eigenvalue(const Matrix& a);

/// a = u diag(values) v', values descending; u and v have min(rows, columns) columns.
struct Svd {
  Matrix u;
  Vector values;
  Matrix v;
};
Svd thin_svd(const Matrix& a);

/// The Euclidean norm, without overflow or underflow in the squares.
double safe_norm(const Vector& v);

/// The power of two that brings `magnitude` into [1, 2); multiplying by it is exact.
double unit_scale(double magnitude);

}  // namespace linlab
