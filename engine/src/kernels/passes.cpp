// The products that read each cell of a matrix once, and so are bound by memory.
#include <array>

#include "lanes.h"
#include "linlab/kernels/products.h"

namespace linlab {

using kernels::load;
using kernels::Pair;
using kernels::total;

namespace {

/// Takes columns from `first`, `width` at a time, and returns the first that is left. Reading many
/// at once keeps more of the memory's bandwidth busy.
template <Index width>
Index add_columns(const Eigen::Ref<const Matrix>& rows, const Vector& coefficients, Index first,
                  double* __restrict sums) {
  const Index stride = rows.outerStride();
  for (; first + width <= rows.cols(); first += width) {
    const double* x = rows.data() + first * stride;
    std::array<double, width> c{};
    for (Index j = 0; j < width; ++j) c[j] = coefficients[first + j];
    for (Index i = 0; i < rows.rows(); ++i) {
      double sum = 0;
      for (Index j = 0; j < width; j += 2)
        sum += x[i + j * stride] * c[j] + x[i + (j + 1) * stride] * c[j + 1];
      sums[i] += sum;
    }
  }
  return first;
}

}  // namespace

void add_times(const Eigen::Ref<const Matrix>& rows, const Vector& coefficients,
               Eigen::Ref<Vector> sums) {
  const Index n = rows.rows();
  const Index stride = rows.outerStride();
  double* __restrict out = sums.data();
  Index j = add_columns<8>(rows, coefficients, 0, out);
  j = add_columns<2>(rows, coefficients, j, out);
  for (; j < rows.cols(); ++j) {
    const double* x = rows.data() + j * stride;
    const double c = coefficients[j];
    for (Index i = 0; i < n; ++i) out[i] += x[i] * c;
  }
}

void add_transposed_times(const Eigen::Ref<const Matrix>& rows,
                          const Eigen::Ref<const Vector>& multiples, Vector& sums) {
  const Index n = rows.rows();
  const double* m = multiples.data();
  for (Index j = 0; j < rows.cols(); ++j) {
    const double* x = rows.data() + j * rows.outerStride();
    std::array<Pair, 4> parts{};
    Index i = 0;
    for (; i + 8 <= n; i += 8) {
      for (Index u = 0; u < 4; ++u) parts[u] += load(x + i + 2 * u) * load(m + i + 2 * u);
    }
    double sum = total((parts[0] + parts[1]) + (parts[2] + parts[3]));
    for (; i < n; ++i) sum += x[i] * m[i];
    sums[j] += sum;
  }
}

void add_multiple(const Eigen::Ref<const Vector>& column, double multiple, Vector& sums) {
  sums += multiple * column;
}

Vector squared_distances(const Matrix& rows, const Vector& point) {
  Vector distances(rows.rows());
  Index i = 0;
  for (; i + 8 <= rows.rows(); i += 8) {
    std::array<Pair, 4> sums{};
    for (Index j = 0; j < rows.cols(); ++j) {
      for (Index u = 0; u < 4; ++u) {
        const Pair gap = load(&rows(i, j) + 2 * u) - point[j];
        sums[u] += gap * gap;
      }
    }
    for (Index u = 0; u < 4; ++u) kernels::store(&distances[i + 2 * u], sums[u]);
  }
  for (; i < rows.rows(); ++i) {
    distances[i] = 0;
    for (Index j = 0; j < rows.cols(); ++j)
      distances[i] += (rows(i, j) - point[j]) * (rows(i, j) - point[j]);
  }
  return distances;
}

Matrix fold_rows(const Eigen::Ref<const Matrix>& a, const Vector& multiples, Index buckets) {
  Matrix sums = Matrix::Zero(std::min(buckets, a.rows()), a.cols());
  for (Index j = 0; j < a.cols(); ++j) {
    for (Index first = 0; first < a.rows(); first += buckets) {
      const Index size = std::min(buckets, a.rows() - first);
      sums.col(j).head(size) +=
          a.col(j).segment(first, size).cwiseProduct(multiples.segment(first, size));
    }
  }
  return sums;
}

Vector column_peaks(const Matrix& a, const Vector& multiples) {
  Vector peaks(a.cols());
  for (Index j = 0; j < a.cols(); ++j) {
    peaks[j] = a.col(j).cwiseProduct(multiples).cwiseAbs().maxCoeff();
  }
  return peaks;
}

// Only an infinity or a NaN survives multiplication by 0.
bool is_finite(const Eigen::Ref<const Vector>& values) { return (values * 0).sum() == 0; }

}  // namespace linlab
