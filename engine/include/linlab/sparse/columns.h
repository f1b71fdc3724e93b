#pragma once

#include "linlab/core/types.h"

namespace linlab {

struct Nonzero {
  Index row;
  Index column;
  double value;
};

/// The indicator columns of a matrix, kept as their nonzero cells. Its other columns are a plain
/// `dense` matrix, which the functions below take beside it. By default there are none.
struct SparseColumns {
  /// Of the whole matrix.
  Index columns = 0;
  /// The position in the whole of each dense column.
  Indices dense_at;
  /// Those of a row stand together.
  std::vector<Nonzero> cells;
  /// If not empty, it is subtracted from every row. So standardizing fills in no zeros.
  Vector centres;
  /// The run of columns of the widest factor. No row has a cell in two of them.
  Index first_level = 0;
  Index levels = 0;

  // Out of line, since all that holds one would otherwise carry its own copy.
  SparseColumns();
  SparseColumns(const SparseColumns& other);
  SparseColumns& operator=(const SparseColumns& other);
  ~SparseColumns();

  [[nodiscard]] bool empty() const { return columns == 0; }
  [[nodiscard]] Index width(const Matrix& dense) const { return empty() ? dense.cols() : columns; }
  [[nodiscard]] Index position(Index dense) const { return empty() ? dense : dense_at[dense]; }
  /// The `chosen` rows, of so many in all.
  [[nodiscard]] SparseColumns subset(const Indices& chosen, Index rows) const;
  void add(Index row, Index column, double value);
};

// In what follows, X is the whole matrix.

/// X b and X'm.
Vector times(const Matrix& dense, const SparseColumns& sparse, const Vector& coefficients);
Vector transposed_times(const Matrix& dense, const SparseColumns& sparse, const Vector& multiples);

/// X' diag(weights) X. With sparse columns it is in bordered storage (bordered.h), and the dense
/// columns must come first and the widest factor last, with no centres.
Matrix weighted_gram(const Matrix& dense, const SparseColumns& sparse, const Vector& weights);

/// The largest |x_ij| of each column, among the rows that have weight.
Vector weighted_peaks(const Matrix& dense, const SparseColumns& sparse, const Vector& weights);

/// Adds row i of X, times its multiple, to row i mod `buckets` of the result.
Matrix fold_rows(const Matrix& dense, const SparseColumns& sparse, const Vector& multiples,
                 Index buckets);

/// X itself. It is refused past the limits of a dense design.
Matrix expanded(const Matrix& dense, const SparseColumns& sparse);

}  // namespace linlab
