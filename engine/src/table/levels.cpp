#include "linlab/table/levels.h"

#include <map>

namespace linlab {
namespace {

struct LabelOrder {
  bool operator()(const Label& a, const Label& b) const { return comes_before(a, b); }
};

using LabelMap = std::map<Label, Index, LabelOrder>;

}  // namespace

void Levels::describe(Fields& fields) {
  static constexpr Range starts = whole_numbers(0, 1);
  fields.required().text("feature", feature);
  fields.required().labels("levels", levels);
  fields.whole("from", from, starts);
}

Categories::Categories(const Variable& variable, const Table& table, const Indices& rows) {
  if (!variable.is_column()) {
    cells_ = variable.numbers(table, rows);
    return;
  }
  const Column& column = table[variable.source.text];
  cells_ = column.cells(rows);
  if (!column.labels.empty()) labels_ = &column.labels;
}

Label Categories::at(Index i) const {
  return labels_ != nullptr ? (*labels_)[static_cast<Index>(cells_[i])] : Label(cells_[i]);
}

Labels Categories::distinct(Index most) const {
  LabelMap found;
  Indices is_seen(labels_ != nullptr ? labels_->size() : 0);
  for (Index i = 0; i < cells_.size() && std::ssize(found) <= most; ++i) {
    if (labels_ != nullptr && std::exchange(is_seen[static_cast<Index>(cells_[i])], 1)) continue;
    found[at(i)] = 0;
  }
  Labels sorted;
  for (const auto& entry : found) sorted.push_back(entry.first);
  return sorted;
}

Indices Categories::positions(const Labels& labels) const {
  LabelMap known;
  for (Index k = 0; k < count(labels); ++k) known[Label(labels[k])] = k;
  const auto position_of = [&](const Label& label) {
    const auto entry = known.find(label);
    return entry == known.end() ? -1 : entry->second;
  };
  Indices of_label;
  for (Index k = 0; labels_ != nullptr && k < count(*labels_); ++k) {
    of_label.push_back(position_of((*labels_)[k]));
  }
  Indices found(cells_.size());
  for (Index i = 0; i < cells_.size(); ++i) {
    found[i] =
        labels_ != nullptr ? of_label[static_cast<Index>(cells_[i])] : position_of(cells_[i]);
  }
  return found;
}

Indices tally(const Indices& positions, Index size) {
  Indices counts(size);
  for (const Index position : positions) {
    if (position >= 0) ++counts[position];
  }
  return counts;
}

}  // namespace linlab
