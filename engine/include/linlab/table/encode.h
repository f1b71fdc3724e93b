#pragma once

#include "linlab/table/terms.h"

namespace linlab {

struct Encoded {
  Matrix columns;
  /// What rounding took from raw powers; empty if there are none.
  Matrix rounding;
  /// If there are any, `columns` holds only the others.
  SparseColumns sparse;
};

/// The columns of the terms before their `map`, after `ones` columns of ones. A level that the
/// training rows lacked is refused or, given `unseen`, recorded there and taken as the commonest.
Encoded encode(const Terms& terms, const Table& table, const Indices& rows, Index ones,
               Note* unseen = nullptr, bool may_be_sparse = false);

/// What a rule takes: the columns after the `map`, with no intercept.
Matrix features_of(const Terms& terms, const Table& table, const Indices& rows,
                   Note* unseen = nullptr);
Encoded sparse_features_of(const Terms& terms, const Table& table, const Indices& rows,
                           Note* unseen = nullptr);

/// The same for points, which have a number for each column that the terms read.
Matrix features_at(const Terms& terms, const Matrix& points);

}  // namespace linlab
