#include "linlab/core/linalg.h"

#include "support.h"

namespace linlab::test {
namespace {

bool has_orthonormal_columns(const Matrix& q) {
  return distance(cross_product(q, q), Matrix::Identity(q.cols(), q.cols())) < 1e-13;
}

}  // namespace

TEST_CASE("a Cholesky factor multiplies back and solves, across its bands") {
  const Index size = GENERATE(1, 5, 96, 97, 200);
  Random random(size);
  const Matrix rows = normal_matrix(random, 2 * size, size);
  Matrix a = cross_product(rows, rows);
  const Matrix r = cholesky(a).value_or(Matrix());
  CHECK(distance(cross_product(r, r), a) < 1e-14);
  CHECK(r.isUpperTriangular(0));
  CHECK(distance(product(invert_upper(r), r), Matrix::Identity(size, size)) < 1e-13);
  const Vector x = normal_vector(random, size);
  CHECK(distance(solve_factored(r, product(a, x)), x) < 1e-12);

  for (const double fault : {-1.0, HUGE_VAL, std::nan("")}) {
    a(size - 1, size - 1) = fault;
    CHECK_FALSE(cholesky(a));
  }
}

TEST_CASE("an eigensystem is orthonormal, ascending and exact at any scale") {
  const Index size = GENERATE(1, 2, 3, 20);
  const double scale = GENERATE(1e-200, 1.0, 1e200);
  Random random(size);
  const Matrix square = normal_matrix(random, size, size);
  const Matrix a = square + square.transpose();
  const auto [values, vectors] = eigensystem(scale * a);
  CHECK(has_orthonormal_columns(vectors));
  CHECK(std::ranges::is_sorted(values));
  CHECK(distance(product(a, vectors), vectors * (values / scale).asDiagonal()) < 1e-13);
  CHECK(largest_eigenvalue(scale * a) == values[size - 1]);
}

TEST_CASE("a thin SVD multiplies back, whatever the shape and the rank") {
  const Index n = GENERATE(1, 6, 15);
  const Index p = GENERATE(1, 6, 9);
  const Index rank = GENERATE(0, 2, 15);
  Random random(n + p);
  const Matrix left = normal_matrix(random, n, rank);
  const Matrix a = left.lazyProduct(normal_matrix(random, rank, p));
  const Svd svd = thin_svd(a);
  CHECK(svd.values.size() == std::min(n, p));
  CHECK(has_orthonormal_columns(svd.u));
  CHECK(has_orthonormal_columns(svd.v));
  CHECK(std::ranges::is_sorted(svd.values, std::greater()));
  CHECK(distance(product(svd.u * svd.values.asDiagonal(), svd.v.transpose()), a) < 1e-13);
}

}  // namespace linlab::test
