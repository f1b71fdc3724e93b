#include "linlab/kernels/products.h"
#include "views.h"

namespace linlab {

using kernels::loops;
using kernels::source;

void add_times(const Eigen::Ref<const Matrix>& rows, const Vector& coefficients,
               Eigen::Ref<Vector> sums) {
  loops().add_times(source(rows), coefficients.data(), sums.data());
}

void add_transposed_times(const Eigen::Ref<const Matrix>& rows,
                          const Eigen::Ref<const Vector>& multiples, Vector& sums) {
  loops().add_transposed_times(source(rows), multiples.data(), sums.data());
}

void add_multiple(const Eigen::Ref<const Vector>& column, double multiple, Vector& sums) {
  loops().add_times(source(column), &multiple, sums.data());
}

Vector squared_distances(const Matrix& rows, const Vector& point) {
  Vector distances(rows.rows());
  loops().squared_distances(source(rows), point.data(), distances.data());
  return distances;
}

Matrix fold_rows(const Eigen::Ref<const Matrix>& a, const Vector& multiples, Index buckets) {
  Matrix sums = Matrix::Zero(std::min(buckets, a.rows()), a.cols());
  loops().add_folded(source(a), multiples.data(), kernels::target(sums));
  return sums;
}

Vector column_peaks(const Matrix& a, const Vector& multiples) {
  Vector peaks(a.cols());
  for (Index j = 0; j < a.cols(); ++j) {
    peaks[j] = a.col(j).cwiseProduct(multiples).cwiseAbs().maxCoeff();
  }
  return peaks;
}

bool is_finite(const Eigen::Ref<const Vector>& values) {
  return loops().is_finite(values.data(), values.size());
}

}  // namespace linlab
