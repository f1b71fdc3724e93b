#include "linlab/table/table.h"

#include <algorithm>
#include <cmath>

#include "linlab/core/error.h"
#include "linlab/kernels/products.h"

namespace linlab {
namespace {

/// The cells in place, or else a copy of them in `room`.
const double* all_cells(const Column& column, Vector& room) {
  if (column.in_place != nullptr) return column.in_place;
  room.resize(column.size);
  column.read(room.data());
  return room.data();
}

void gather(const Column& column, const Indices& rows, double* destination) {
  Vector room;
  const double* cells = all_cells(column, room);
  for (const Index row : rows) *destination++ = cells[row];
}

void inspect(const std::string& name, Column& column) {
  if (std::exchange(column.is_checked, true)) return;
  Vector room;
  const Eigen::Map<const Vector> cells(all_cells(column, room), column.size);
  if (column.labels.empty() && is_finite(cells)) return;
  for (Index i = 0; i < column.size; ++i) {
    if (std::isnan(cells[i])) {
      column.missing.push_back(i);
    } else if (std::isinf(cells[i])) {
      refuse_column("not-finite", name, "a cell must be a finite number, text or missing", i);
    } else if (!column.labels.empty()) {
      const bool is_number = column.labels[static_cast<Index>(cells[i])].index() == 0;
      column.mixes_numbers = column.mixes_numbers || is_number;
      if (!is_number && !column.first_text) column.first_text = i;
    }
  }
}

}  // namespace

void Column::copy(const Indices& rows, double* destination) const {
  if (count(rows) == size) {
    read(destination);
  } else {
    gather(*this, rows, destination);
  }
}

void Column::take_in() {
  auto cells = std::make_shared<Vector>(size);
  read(cells->data());
  in_place = cells->data();
  read = [cells](double* to) { std::copy_n(cells->data(), cells->size(), to); };
}

Vector Column::cells(const Indices& rows) const {
  Vector chosen(count(rows));
  copy(rows, chosen.data());
  return chosen;
}

void Table::add(const std::string& name, std::vector<double> cells) {
  add_cells(name, std::move(cells), {});
}

void Table::add(const std::string& name, const std::vector<std::string>& cells) {
  add(name, std::vector<std::optional<std::string>>(cells.begin(), cells.end()));
}

void Table::add(const std::string& name, const std::vector<std::optional<std::string>>& cells) {
  std::map<std::string_view, Index> known;
  std::vector<double> positions(cells.size(), NAN);
  Labels labels;
  for (Index i = 0; i < count(cells); ++i) {
    const std::optional<std::string>& cell = cells[i];
    if (!cell) continue;
    const auto [entry, is_new] = known.try_emplace(*cell, count(labels));
    if (is_new) labels.emplace_back(*cell);
    positions[i] = static_cast<double>(entry->second);
  }
  add_cells(name, std::move(positions), std::move(labels));
}

void Table::add_cells(const std::string& name, std::vector<double> cells, Labels labels) {
  if (find(name) != nullptr) refuse_column("invalid-feature", name, "the table already has it");
  Column column{.size = count(cells), .labels = std::move(labels)};
  column.read = [&](double* to) { std::ranges::copy(cells, to); };
  column.take_in();
  keep(name, std::move(column));
  names_.push_back(name);
}

const Column& Table::keep(const std::string& name, Column column) const {
  inspect(name, column);
  return columns_[name] = std::move(column);
}

const Column* Table::find(const std::string& name) const {
  if (const auto kept = columns_.find(name); kept != columns_.end()) return &kept->second;
  std::optional<Column> fetched = source_.find ? source_.find(name) : std::nullopt;
  return fetched ? &keep(name, std::move(*fetched)) : nullptr;
}

const Column& Table::operator[](const std::string& name) const {
  const Column* column = find(name);
  if (column == nullptr) refuse_column("unknown-column", name, "there is no such column");
  return *column;
}

Table rows_of(const std::shared_ptr<const Table>& table, std::optional<Indices> rows) {
  const Index needed = rows && !rows->empty() ? std::ranges::max(*rows) + 1 : 0;
  const auto chosen = rows ? std::make_shared<Indices>(std::move(*rows)) : nullptr;
  const auto find = [=](const std::string& name) -> std::optional<Column> {
    const Column* whole = table->find(name);
    if (whole == nullptr) return {};
    if (!chosen) return *whole;
    require_option(needed <= whole->size, "rows", "it lists a row that does not exist");
    return Column{.size = count(*chosen),
                  .read = [table, whole, chosen](double* to) { gather(*whole, *chosen, to); },
                  .labels = whole->labels,
                  .is_checked = whole->missing.empty() && whole->labels.empty()};
  };
  return Table({.names = [table] { return table->names(); }, .find = find});
}

}  // namespace linlab
