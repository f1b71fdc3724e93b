#include "linlab/validate/folds.h"

#include <algorithm>
#include <cmath>

#include "linlab/core/error.h"
#include "linlab/data/random.h"
#include "linlab/data/statistics.h"
#include "linlab/table/levels.h"

namespace linlab {
namespace {

constexpr Range fold_counts = whole_numbers(2, most_cells);
constexpr Range fold_numbers = whole_numbers(always_training, 2e9);

/// Positions among `rows`: shuffled, then gathered class by class.
Indices dealing_order(const Indices& rows, const Indices& strata, std::uint64_t seed) {
  Indices shuffled = Random(seed).permutation(count(rows));
  if (strata.empty()) return shuffled;
  Indices order;
  for (Index stratum = 0; order.size() < rows.size(); ++stratum) {
    for (const Index i : shuffled) {
      if (strata[rows[i]] == stratum) order.push_back(i);
    }
  }
  return order;
}

/// Numbers the folds from 0, keeping their order.
void renumber(Split& split) {
  const Index size = split.folds.empty() ? 0 : std::ranges::max(split.folds) + 1;
  if (size <= count(split.folds) && !has(tally(split.folds, size), Index{0})) {
    split.size = size;
    return;
  }
  Vector given(count(split.folds));
  std::ranges::copy(split.folds, given.data());
  double last = always_training;
  for (const Index i : ascending_order(given)) {
    if (std::exchange(last, given[i]) != given[i]) ++split.size;
    split.folds[i] = split.size - 1;
  }
}

/// A name stands for a group of rows, which stay together.
Indices read_listed(const Value& given) {
  Indices folds;
  if (given.type() == Value::Type::numbers) {
    for (const double fold : given.vector()) {
      fold_numbers.check("folds", fold);
      folds.push_back(static_cast<Index>(fold));
    }
    return folds;
  }
  Names groups;
  bool has_numbers = false;
  for (const Value& item : given.list("folds")) {
    if (item.is_none()) {
      folds.push_back(left_out);
    } else if (item.type() == Value::Type::text) {
      folds.push_back(std::ranges::find(groups, item.text()) - groups.begin());
      if (folds.back() == count(groups)) groups.push_back(item.text());
    } else {
      fold_numbers.check("folds", item.number("folds"));
      folds.push_back(static_cast<Index>(item.number()));
      has_numbers = has_numbers || folds.back() != always_training;
    }
  }
  require_option(groups.empty() || !has_numbers, "folds", "give numbers or names, but not both");
  return folds;
}

}  // namespace

Indices Split::rows_of(Index fold, bool inside) const {
  Indices chosen;
  for (Index i = 0; i < count(rows); ++i) {
    if ((folds[i] == fold) == inside) chosen.push_back(rows[i]);
  }
  return chosen;
}

Indices Split::by_table_row(Index total) const {
  Indices each(total, left_out);
  for (Index i = 0; i < count(rows); ++i) each[rows[i]] = folds[i];
  return each;
}

void Folds::read(Fields& fields, bool is_nested) {
  const Value folds = fields.other("folds", {});
  if (folds.type() == Value::Type::number) {
    fold_counts.check("folds", folds.number());
    size = static_cast<Index>(folds.number());
  } else if (folds.type() == Value::Type::text) {
    position_among("loo", folds.text(), "folds");
    kind = Kind::leave_one_out;
  } else if (folds.type() == Value::Type::record) {
    Fields inner(folds, "folds");
    inner.required().number("holdout", share);
    inner.refuse_unknown(folds);
    kind = Kind::holdout;
  } else if (!folds.is_none()) {
    given = read_listed(folds);
    kind = Kind::given;
  }
  const bool is_random = is_nested || kind == Kind::count || kind == Kind::holdout;
  fields.only_if(is_random, "with random folds or a nested search").seed(seed);
}

Split Folds::split(const Indices& rows, const Indices& strata) const {
  const Index n = count(rows);
  Split made{.rows = rows, .folds = Indices(n)};
  if (kind == Kind::count) {
    fold_counts.check("folds", static_cast<double>(size));
    if (size > n) refuse_option("folds", "there are only " + std::to_string(n) + " rows to split");
  }
  if (kind == Kind::holdout) fraction.check("holdout", share);
  const bool is_random = kind == Kind::count || kind == Kind::holdout;
  const Indices order = is_random ? dealing_order(rows, strata, seed) : Indices();
  const auto held_among = [&](Index first) { return std::round(double(first) * share); };
  for (Index i = 0; i < n; ++i) {
    if (kind == Kind::count) made.folds[order[i]] = i % size;
    if (kind == Kind::leave_one_out) made.folds[i] = i;
    if (kind == Kind::given) made.folds[i] = given[rows[i]];
    if (kind == Kind::holdout) {
      made.folds[order[i]] = held_among(i + 1) > held_among(i) ? 0 : always_training;
    }
  }
  renumber(made);
  require_option(made.size > 1 || (made.size == 1 && has(made.folds, always_training)), "folds",
                 "they must hold out some rows, and leave others to fit");
  return made;
}

Value folds_value(const Indices& folds) {
  if (!has(folds, left_out)) return folds;
  return list_of(folds, [](Index fold) { return fold == left_out ? Value() : Value(fold); });
}

}  // namespace linlab
