#pragma once

#include "linlab/core/fields.h"
#include "linlab/table/variable.h"

namespace linlab {

/// The values that a factor had in training, with its baseline first.
struct Levels {
  std::string feature;
  Labels levels;
  /// 0 if it stands in for a missing intercept, so that its baseline has an indicator too.
  Index from = 1;
  /// Stands in for a level that cross-validation meets only in the held-out rows.
  Index commonest = 0;

  void describe(Fields& fields);
};

/// The cells of a variable, taken as labels.
class Categories {
 public:
  Categories(const Variable& variable, const Table& table, const Indices& rows);

  /// Sorted. It gives up once it has found more than `most`.
  [[nodiscard]] Labels distinct(Index most) const;
  /// The position of each cell among `labels`, or -1.
  [[nodiscard]] Indices positions(const Labels& labels) const;
  [[nodiscard]] Label at(Index i) const;

 private:
  Vector cells_;
  /// Null if the cells are the numbers themselves.
  const Labels* labels_ = nullptr;
};

/// How often each of 0, ..., size - 1 occurs.
Indices tally(const Indices& positions, Index size);

}  // namespace linlab
