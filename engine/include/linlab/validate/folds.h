#pragma once

#include "linlab/core/fields.h"

namespace linlab {

/// In place of a fold: a row that is never held out, and one that is not used at all.
constexpr Index always_training = -1;
constexpr Index left_out = -2;

/// Some rows of a table, each with its fold. The folds are numbered from 0.
struct Split {
  Indices rows;
  Indices folds;
  Index size = 0;

  /// The rows inside a fold, or those outside it.
  [[nodiscard]] Indices rows_of(Index fold, bool inside) const;
  [[nodiscard]] bool leaves_one_out() const { return size == count(rows); }
  /// The fold of each row of the table.
  [[nodiscard]] Indices by_table_row(Index total) const;
};

/// How to split the rows.
struct Folds {
  enum class Kind { count, leave_one_out, holdout, given };

  Kind kind = Kind::count;
  Index size = 5;
  /// The share of the rows that a holdout takes.
  double share = 0;
  /// For each row of the table, any number from 0, `always_training` or `left_out`.
  Indices given = {};
  std::uint64_t seed = 1;

  static Folds of(Index size, std::uint64_t seed = 1) { return {.size = size, .seed = seed}; }
  static Folds leave_one_out() { return {.kind = Kind::leave_one_out}; }
  static Folds holdout(double share, std::uint64_t seed = 1) {
    return {.kind = Kind::holdout, .share = share, .seed = seed};
  }
  static Folds listed(Indices each) { return {.kind = Kind::given, .given = std::move(each)}; }

  /// Reads the fields `folds` and `seed`. A nested search draws its inner folds from the seed too.
  void read(Fields& fields, bool is_nested = false);

  /// `strata` has a class from 0 for each row of the table, or is empty. Each class is spread over
  /// the folds as evenly as it can be.
  [[nodiscard]] Split split(const Indices& rows, const Indices& strata) const;
};

/// With null for a row that is left out.
Value folds_value(const Indices& folds);

}  // namespace linlab
