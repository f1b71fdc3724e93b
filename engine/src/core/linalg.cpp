#include "linlab/core/linalg.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/SVD>
#include <algorithm>
#include <cmath>

#include "linlab/core/error.h"

namespace linlab {

std::optional<Matrix> cholesky(const Matrix& a) {
  const Eigen::LLT<Matrix> factor(a);
  if (factor.info() != Eigen::Success || !factor.matrixLLT().allFinite()) return std::nullopt;
  return Matrix(factor.matrixU());
}

Vector solve_upper(const Matrix& r, const Vector& b) {
  return r.triangularView<Eigen::Upper>().solve(b);
}

Vector solve_factored(const Matrix& r, const Vector& b) {
  return solve_upper(r, r.transpose().triangularView<Eigen::Lower>().solve(b));
}

Matrix invert_upper(const Matrix& r) {
  Matrix inverse(r.rows(), r.cols());
  for (Index j = 0; j < r.cols(); ++j) inverse.col(j) = solve_upper(r, Vector::Unit(r.rows(), j));
  return inverse;
}

std::optional<Vector> solve_positive(const Matrix& a, const Vector& b) {
  constexpr double smallest_pivot = 1e-7;  // Its square is about 50 units of rounding.
  const std::optional<Matrix> r = cholesky(a);
  if (!r) return std::nullopt;
  if ((r->diagonal().array() <= smallest_pivot * a.diagonal().array().sqrt()).any()) {
    return std::nullopt;
  }
  return solve_factored(*r, b);
}

Vector solve_semidefinite(const Matrix& a, const Vector& b) {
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
  const Eigen::SelfAdjointEigenSolver<Matrix> solver(a);
  return {.values = solver.eigenvalues(), .vectors = solver.eigenvectors()};
}

double largest_eigenvalue(const Matrix& a) {
  return Eigen::SelfAdjointEigenSolver<Matrix>(a, Eigen::EigenvaluesOnly).eigenvalues().maxCoeff();
}

Svd thin_svd(const Matrix& a) {
  require_within_limit(std::min(a.rows(), a.cols()) <= 500, "features",
                       "the SVD takes at most 500 columns, or at most 500 rows");
  const Eigen::JacobiSVD<Matrix, Eigen::ComputeThinU | Eigen::ComputeThinV> svd(a);
  return {.u = svd.matrixU(), .values = svd.singularValues(), .v = svd.matrixV()};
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
