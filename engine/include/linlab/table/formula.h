#pragma once

#include "linlab/core/fields.h"
#include "linlab/table/variable.h"

namespace linlab {

/// What to predict from what: in R's notation, or as the names of columns.
struct Formula {
  Formula() = default;
  Formula(const char* notation) : text(notation) {}
  Formula(std::string notation) : text(std::move(notation)) {}
  Formula(std::optional<std::string> target, Names features)
      : target(std::move(target)), features(std::move(features)) {}

  std::optional<std::string> text;
  std::optional<std::string> target;
  Names features;

  void describe(Fields& fields);
};

/// A formula with its operators multiplied out. Nothing in it is learned from rows.
struct Outline {
  std::optional<std::string> text;
  std::optional<Variable> response;
  std::vector<Variable> variables;
  /// Each is a product of variables. They are in R's order: by size, then as they were written.
  std::vector<Indices> terms;
  std::vector<Variable> offsets;
  bool intercept = true;
  /// The columns that a dot stood for.
  Names dot;

  /// `columns` is asked only if the formula has a dot.
  static Outline of(const Formula& formula, const std::function<Names()>& columns);
  static Outline of(const Formula& formula, const Table& table);

  /// The columns that the terms read.
  [[nodiscard]] Names features() const;
};

}  // namespace linlab
