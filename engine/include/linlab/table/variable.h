#pragma once

#include "linlab/table/syntax.h"
#include "linlab/table/table.h"

namespace linlab {

/// What terms are made of: a column, arithmetic on columns, a factor or a polynomial.
struct Variable {
  /// A plain column is a number or a factor, as its cells decide.
  enum class Kind { plain, number, factor, polynomial, powers, offset };

  Kind kind = Kind::plain;
  std::string name;
  /// What gives its cells, with `factor`, `poly` and the like taken off.
  Syntax source;
  Index degree = 1;
  std::optional<Label> baseline;

  /// Checks each function and its arguments.
  static Variable of(const Syntax& syntax);
  static Variable column(const std::string& name);

  [[nodiscard]] bool is_column() const { return source.kind == Syntax::Kind::name; }
  /// Adds the columns that it reads, unless they are there already.
  void collect_columns(Names& columns) const;
  /// Refuses text, and any result that is not finite.
  [[nodiscard]] Vector numbers(const Table& table, const Indices& rows) const;
};

/// Refuses a column that holds text.
const Column& numeric_column(const Table& table, const std::string& name,
                             const char* code = "invalid-feature");

}  // namespace linlab
