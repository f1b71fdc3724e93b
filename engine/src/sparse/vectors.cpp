#include "linlab/sparse/vectors.h"

namespace linlab {

Vector column_of(const Matrix& a, Index k, Index first) {
  Vector column(a.rows() - first);
  std::copy_n(a.data() + k * a.rows() + first, column.size(), column.data());
  return column;
}

void set_column(Matrix& a, Index k, const Vector& column, double multiple) {
  for (Index i = 0; i < column.size(); ++i) a(i, k) = multiple * column[i];
}

Vector entrywise(const Vector& a, const Vector& b) { return a.cwiseProduct(b); }

Matrix sum_of(Matrix a, const Matrix& b, double multiple) {
  for (Index k = 0; k < b.size(); ++k) a(k) += multiple * b(k);
  return a;
}

}  // namespace linlab
