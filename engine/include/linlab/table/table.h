#pragma once

#include <functional>
#include <map>
#include <memory>

#include "linlab/core/text.h"

namespace linlab {

/// A column that has been checked.
struct Column {
  Index size = 0;
  /// Writes the cells, with NaN for a missing one. A column that lives elsewhere is thus copied
  /// once, straight into the design.
  std::function<void(double* destination)> read;
  /// If the column holds any text, its distinct values; each cell is then a position among them.
  Labels labels;
  /// Where the cells lie, if that is in this program's memory. `read` keeps them alive.
  const double* in_place = nullptr;
  /// Unless this is set, the rest is filled in by the table.
  bool is_checked = false;
  Indices missing;
  std::optional<Index> first_text;
  bool mixes_numbers = false;

  /// The cells of these rows, which are ascending.
  [[nodiscard]] Vector cells(const Indices& rows) const;
  void copy(const Indices& rows, double* destination) const;
  /// Reads the cells once, and keeps them.
  void take_in();
};

/// Named columns of numbers or of text.
class Table {
 public:
  /// Columns that live elsewhere. Each is fetched, and checked, when it is first used.
  struct Source {
    std::function<Names()> names;
    std::function<std::optional<Column>(const std::string& name)> find;
  };

  Table() = default;
  explicit Table(Source source) : source_(std::move(source)) {}

  /// NaN is a missing number.
  void add(const std::string& name, std::vector<double> cells);
  void add(const std::string& name, const std::vector<std::string>& cells);
  /// An empty optional is missing text.
  void add(const std::string& name, const std::vector<std::optional<std::string>>& cells);

  [[nodiscard]] Names names() const { return source_.names ? source_.names() : names_; }
  /// Null if there is no such column.
  [[nodiscard]] const Column* find(const std::string& name) const;
  const Column& operator[](const std::string& name) const;

 private:
  void add_cells(const std::string& name, std::vector<double> cells, Labels labels);
  const Column& keep(const std::string& name, Column column) const;

  Source source_;
  Names names_;
  mutable std::map<std::string, Column> columns_;
};

/// A view of some rows of a table, or of all. No cell is copied until it is used.
Table rows_of(const std::shared_ptr<const Table>& table, std::optional<Indices> rows);

}  // namespace linlab
