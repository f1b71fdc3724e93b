#include "linlab/core/linalg.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/QR>
#include <Eigen/SVD>
#include <algorithm>
#include <cmath>

#include "linlab/core/error.h"
#include "linlab/sparse/bordered.h"

// Eigen's blocked algorithms would bring a second set of product kernels into the module. So its
// decompositions are used only as far as they work by columns, and the products are our own.
namespace linlab {
namespace {

/// The leading columns of H_0 H_1 ..., where H_k = I - factors_k v v'. Each v is 1 in row
/// k + `shift`, and below that is column k of `packed`.
Matrix product_of_reflections(const Matrix& packed, const Vector& factors, Index shift) {
  Matrix q = Matrix::Identity(packed.rows(), packed.cols());
  for (Index k = q.cols() - shift - 1; k >= 0; --k) {
    Vector normal = packed.col(k).tail(q.rows() - k - shift);
    normal[0] = 1;
    for (Index j = k + shift; j < q.cols(); ++j) {
      auto column = q.col(j).tail(normal.size());
      column -= factors[k] * normal.dot(column) * normal;
    }
  }
  return q;
}

/// What to divide by, so that no square overflows or underflows.
double largest_entry(const Matrix& a) {
  const double largest = a.cwiseAbs().maxCoeff();
  return largest == 0 ? 1 : largest;
}

Eigensystem solve_eigenproblem(const Matrix& a, int parts) {
  const double size = largest_entry(a);
  const Eigen::Tridiagonalization<Matrix> reduced(a / size);
  Eigen::SelfAdjointEigenSolver<Matrix> solver;
  solver.computeFromTridiagonal(reduced.diagonal(), reduced.subDiagonal(), parts);
  Eigensystem found{.values = size * solver.eigenvalues()};
  if (parts == Eigen::EigenvaluesOnly) return found;
  const Matrix q =
      product_of_reflections(reduced.packedMatrix(), reduced.householderCoefficients(), 1);
  found.vectors = product(q, solver.eigenvectors());
  return found;
}

/// With A P = Q R and R = U S V', A = (Q U) S (P V)'.
Svd svd_of_tall(const Matrix& a) {
  const Index p = a.cols();
  const double size = largest_entry(a);
  const Eigen::ColPivHouseholderQR<Matrix> qr(a / size);
  Matrix r = Matrix::Zero(p, p);
  for (Index j = 0; j < p; ++j) r.col(j).head(j + 1) = qr.matrixQR().col(j).head(j + 1);
  constexpr int square = Eigen::NoQRPreconditioner | +Eigen::ComputeFullU | Eigen::ComputeFullV;
  const Eigen::JacobiSVD<Matrix, square> svd(r);
  Matrix v(p, p);
  for (Index j = 0; j < p; ++j) v.row(qr.colsPermutation().indices()[j]) = svd.matrixV().row(j);
  return {.u = product(product_of_reflections(qr.matrixQR(), qr.hCoeffs(), 0), svd.matrixU()),
          .values = size * svd.singularValues(),
          .v = std::move(v)};
}

}  // namespace

// R is found a band of rows at a time. One product takes out all that the earlier bands explain.
std::optional<Matrix> cholesky(const Matrix& a) {
  constexpr Index band_rows = 96;
  Matrix r = Matrix::Zero(a.rows(), a.rows());
  for (Index first = 0; first < a.rows(); first += band_rows) {
    const Index width = a.rows() - first;
    const Index rows = std::min(band_rows, width);
    Matrix band = a.block(first, first, width, rows);  // Each column becomes a row of R.
    if (first > 0) {
      band -= cross_product(r.block(0, first, first, width), r.block(0, first, first, rows));
    }
    for (Index i = 0; i < rows; ++i) {
      auto row = band.col(i).tail(width - i);
      add_times(band.bottomLeftCorner(width - i, i), -band.row(i).head(i).transpose(), row);
      const double pivot = std::sqrt(row[0]);
      if (!(pivot > 0 && std::isfinite(pivot))) return std::nullopt;
      row /= pivot;
      row[0] = pivot;
    }
    for (Index j = 0; j < width; ++j) {
      for (Index i = 0; i < std::min(rows, j + 1); ++i) r(first + i, first + j) = band(j, i);
    }
  }
  return r;
}

Vector solve_upper(const Matrix& r, const Vector& b) {
  Vector x = b;
  for (Index j = x.size() - 1; j >= 0; --j) {
    if (x[j] == 0) continue;
    x[j] /= r(j, j);
    x.head(j) -= x[j] * r.col(j).head(j);
  }
  return x;
}

Vector solve_factored(const Matrix& r, const Vector& b) {
  Vector y = b;  // R'y = b
  for (Index j = 0; j < y.size(); ++j) y[j] = (y[j] - r.col(j).head(j).dot(y.head(j))) / r(j, j);
  return solve_upper(r, y);
}

Matrix invert_upper(const Matrix& r) {
  Matrix inverse(r.rows(), r.cols());
  for (Index j = 0; j < r.cols(); ++j) inverse.col(j) = solve_upper(r, Vector::Unit(r.rows(), j));
  return inverse;
}

std::optional<Vector> solve_positive(const Matrix& a, const Vector& b) {
  if (is_bordered(a)) {
    const BorderedFactor factor(a);
    // A column that is left out has no curvature and no slope. A flat one that slopes is singular.
    for (Index k = 0; k < b.size(); ++k) {
      if (factor.skips(k) && b[k] != 0) return std::nullopt;
    }
    return factor.is_definite() ? std::optional(factor.solve(b)) : std::nullopt;
  }
  constexpr double smallest_pivot = 1e-7;  // Its square is about 50 units of rounding.
  const std::optional<Matrix> r = cholesky(a);
  if (!r) return std::nullopt;
  if ((r->diagonal().array() <= smallest_pivot * a.diagonal().array().sqrt()).any()) {
    return std::nullopt;
  }
  return solve_factored(*r, b);
}

Vector solve_semidefinite(const Matrix& a, const Vector& b) {
  if (is_bordered(a)) return BorderedFactor(a).solve(b);
  const Vector diagonal = (a.diagonal().array() > 0).select(a.diagonal(), 1.0);
  for (const double ridge : {0.0, 1e-12, 1e-8, 1e-4, 1.0}) {
    Matrix damped = a;
    damped.diagonal() += ridge * diagonal;
    if (auto solution = solve_positive(damped, b)) return *solution;
  }
  return b.cwiseQuotient(diagonal);
}

Vector solve_unchecked(const Matrix& a, const Vector& b) { return a.ldlt().solve(b); }

Eigensystem eigensystem(const Matrix& a) {
  return solve_eigenproblem(a, Eigen::ComputeEigenvectors);
}

double largest_eigenvalue(const Matrix& a) {
  return solve_eigenproblem(a, Eigen::EigenvaluesOnly).values.maxCoeff();
}

Svd thin_svd(const Matrix& a) {
  require_within_limit(std::min(a.rows(), a.cols()) <= 500, "features",
                       "the SVD takes at most 500 columns, or at most 500 rows");
  if (a.rows() >= a.cols()) return svd_of_tall(a);
  Svd svd = svd_of_tall(a.transpose());
  svd.u.swap(svd.v);
  return svd;
}

double safe_norm(const Vector& v) {
  if (v.size() == 0) return 0;
  const double scale = unit_scale(v.cwiseAbs().maxCoeff());
  return (v * scale).norm() / scale;
}

double unit_scale(double magnitude) {
  if (magnitude == 0 || !std::isfinite(magnitude)) return 1;
  return std::ldexp(1.0, std::min(-std::ilogb(magnitude), 1022));
}

}  // namespace linlab
