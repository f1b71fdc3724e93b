#include "convert.h"

#include <cmath>
#include <memory>

#include "linlab/core/error.h"
#include "linlab/kernels/products.h"

namespace linlab::bindings {
namespace {

/// Deeper than any option, and a bound on an object that holds itself.
constexpr int deepest_value = 6;

Value to_value(const Js& given, int depth) {
  using enum Value::Type;
  if (given.is_absent()) return {};
  const Value::Type type = given.type();
  if (type == flag) return given.number() != 0;
  if (type == number) return given.number();
  if (type == text) return given.text();
  if (type == numbers) {
    Vector cells(given.size());
    given.copy(cells.data());
    return cells;
  }
  // Whatever else it is, no field takes a NaN.
  if (type == none || depth == deepest_value) return double(NAN);
  Value parts(type);
  if (type == list) {
    const Index size = given.size();
    for (Index i = 0; i < size; ++i) parts.push(to_value(given.item(i), depth + 1));
  } else {
    for (const std::string& key : given.keys()) {
      parts.with(key.c_str(), to_value(given[key], depth + 1));
    }
  }
  return parts;
}

std::optional<Column> to_column(const Js& columns, const std::string& name) {
  const Js found = columns.column(name);
  if (found.is_absent()) return {};
  if (found.type() == Value::Type::flag) refuse_column("invalid-feature", name, "not a list");
  if (found.type() == Value::Type::number) {
    refuse_column("invalid-feature", name, "a cell must be a finite number, text or missing",
                  found.size());
  }
  const Js cells = found.item(0);
  Column column{.size = cells.size()};
  column.read = [cells, size = column.size](double* to) {
    require_option(cells.size() == size, "columns", "they changed while they were in use");
    cells.copy(to);
  };
  const Value labels = to_value(found.item(1), 0);
  for (const Value& label : labels.items()) column.labels.push_back(label.label());
  return column;
}

/// Each column is passed through `adapt` when it is first used.
Table table_of(const Js& columns, const std::function<void(Column&)>& adapt) {
  require_option(columns.type() == Value::Type::record, "columns", "it must be an object");
  return Table({.names = [columns] { return columns.keys(); },
                .find =
                    [columns, adapt](const std::string& name) {
                      std::optional<Column> column = to_column(columns, name);
                      if (column && adapt) adapt(*column);
                      return column;
                    }});
}

/// The engine holds one table, whose columns are copied in and checked once. The next replaces it.
Table held_table(const Js& held) {
  static std::shared_ptr<const Table> kept;
  if (held["isNew"].number() != 0) {
    kept = std::make_shared<const Table>(table_of(held["columns"], &Column::take_in));
  }
  const Value rows = to_value(held["rows"], 0);
  return rows_of(kept, rows.is_none() ? std::optional<Indices>() : rows.indices("rows"));
}

}  // namespace

Value to_value(const Js& given) { return to_value(given, 0); }

Table to_table(const Js& columns) {
  const Js held = columns.held();
  return held.is_absent() ? table_of(columns, {}) : held_table(held);
}

bool in_one_pass(const Js& columns, const std::function<void(const Table& table)>& encode) {
  if (!columns.held().is_absent()) return false;
  Index unchecked = 0;
  const auto trust = [&](Column& column) {
    if (!column.labels.empty()) return;
    column.is_checked = true;
    ++unchecked;
    column.read = [&unchecked, read = column.read, size = column.size,
                   is_checked = false](double* to) mutable {
      read(to);
      if (std::exchange(is_checked, true)) return;
      require_option(is_finite(Eigen::Map<Vector>(to, size)), "columns", "a number is missing");
      --unchecked;
    };
  };
  try {
    encode(table_of(columns, trust));
  } catch (const InvalidInput&) {
    // It may be about a row that has a missing cell, and is left out.
    if (unchecked == 0) throw;
  }
  return unchecked == 0;
}

}  // namespace linlab::bindings
