#pragma once

#include "linlab/core/report.h"
#include "linlab/data/features.h"
#include "linlab/table/formula.h"
#include "linlab/table/levels.h"
#include "linlab/table/polynomial.h"

namespace linlab {

/// A variable's share in one column of the design: which of its levels or powers, from 0.
struct Part {
  Index variable;
  Index which;
};

/// The rows of a table that have every cell in use, and a note on the others.
struct Rows {
  Indices kept;
  Index total = 0;
  std::vector<Note> notes;
};

/// A formula with all that was learned from the training rows, so that any other rows are encoded
/// exactly as those were.
struct Terms {
  Outline outline;
  std::vector<Levels> encoding;
  std::vector<Polynomials> polynomials;
  /// The columns that screening kept, by their positions among all. Empty if there was none.
  Indices screened;
  FeatureMap map;
  /// Empty unless the target is a class.
  Labels classes;
  std::optional<std::string> weights;
  std::optional<std::string> offset;

  void describe(Fields& fields);

  /// Null unless the variable is a factor.
  [[nodiscard]] const Levels* levels_of(const Variable& variable) const;
  /// Whether each term is a column of numbers, as it stands.
  [[nodiscard]] bool is_plain() const;
  /// The columns before `map`, each a product of parts. It refuses more than any design takes.
  [[nodiscard]] std::vector<std::vector<Part>> columns() const;
  /// Of the coefficients, with the intercept first if there is one.
  [[nodiscard]] Names names() const;

  /// `with_target` also counts the target and the weights as in use.
  [[nodiscard]] Rows complete_rows(const Table& table, bool with_target) const;

  /// The sum of the offsets; empty if there are none.
  [[nodiscard]] Vector offsets(const Table& table, const Indices& rows) const;
};

/// Whether a term needs an indicator for every level of one of its factors. As in R, it does unless
/// the term without that factor is empty, or within an earlier term.
bool needs_every_level(const Outline& outline, Index term, Index variable);

}  // namespace linlab
