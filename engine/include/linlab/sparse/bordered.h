#pragma once

#include "linlab/sparse/columns.h"

// No row has two levels of one factor, so their block of a Gram matrix or a Hessian is diagonal:
//
//     [ A  B' ]                         [ A  0 ]
//     [ B  D  ]    which is stored as   [ B  d ],   where d is the diagonal of D.
//
// Such matrices are added and scaled as they are stored. Their shape tells them from square ones.
namespace linlab {

inline bool is_bordered(const Matrix& a) { return a.rows() != a.cols(); }

/// The whole symmetric matrix, with no dense columns.
SparseColumns nonzeros_of(const Matrix& bordered);

/// a v, for a symmetric matrix that is square or bordered.
Vector symmetric_times(const Matrix& a, const Vector& v);

/// Eliminates D, and takes Cholesky's factor R of the Schur complement A - B' D^-1 B. A column that
/// the earlier ones determine is skipped: it is 0 in every solution.
class BorderedFactor {
 public:
  BorderedFactor() = default;
  /// A pivot must exceed this share of its entry on the diagonal.
  explicit BorderedFactor(const Matrix& a, double least_pivot = 1e-14);

  [[nodiscard]] Vector solve(const Vector& b) const;

  // The inverse is U U' + diag(reciprocals), where U has a column for each of A.
  [[nodiscard]] Index border() const { return r_.cols(); }
  [[nodiscard]] Vector root_column(Index k) const;
  [[nodiscard]] const Vector& reciprocals() const { return reciprocals_; }

  [[nodiscard]] bool skips(Index k) const;
  /// Whether it skips only columns that are 0.
  [[nodiscard]] bool is_definite() const { return is_definite_; }

 private:
  void eliminate(const Matrix& a);
  /// Adds (x, -D^-1 B x) to `sums`.
  void add_extended(const Vector& x, Vector& sums) const;

  /// A skipped column has an infinite pivot.
  Matrix r_;
  /// D^-1 B
  SparseColumns ratios_;
  Vector reciprocals_;
  bool is_definite_ = true;
};

}  // namespace linlab
