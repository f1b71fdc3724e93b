#include "linlab/table/terms.h"

#include <algorithm>
#include <numeric>

#include "linlab/core/error.h"

namespace linlab {
namespace {

struct UsedColumn {
  const std::string* name;
  const Column* cells;
};

std::vector<UsedColumn> columns_in_use(const Terms& terms, const Table& table, bool with_target) {
  std::vector<UsedColumn> used;
  const auto use = [&](const std::string& name) { used.push_back({&name, &table[name]}); };
  const auto use_all = [&](const Variable& variable) {
    std::vector<const Syntax*> names;
    collect_names(variable.source, names);
    for (const Syntax* name : names) use(name->text);
  };
  const Outline& outline = terms.outline;
  if (with_target && outline.response) use_all(*outline.response);
  if (with_target && terms.weights) use(*terms.weights);
  if (terms.offset) use(*terms.offset);
  for (const Variable& offset : outline.offsets) use_all(offset);
  for (const Variable& variable : outline.variables) use_all(variable);
  return used;
}

std::string part_name(const Terms& terms, const Part& part) {
  const Variable& variable = terms.outline.variables[part.variable];
  if (const Levels* factor = terms.levels_of(variable)) {
    return variable.name + "=" + label_text(factor->levels[part.which]);
  }
  return variable.degree > 1 ? variable.name + std::to_string(part.which + 1) : variable.name;
}

}  // namespace

bool needs_every_level(const Outline& outline, Index term, Index variable) {
  Indices rest = outline.terms[term];
  std::erase(rest, variable);
  for (Index earlier = 0; earlier < term && !rest.empty(); ++earlier) {
    if (std::ranges::includes(outline.terms[earlier], rest)) return false;
  }
  return !rest.empty();
}

void Terms::describe(Fields& fields) {
  static constexpr Range degrees = whole_numbers(1, most_columns);
  Formula formula(outline.response ? std::optional(outline.response->name) : std::nullopt,
                  outline.features());
  formula.text = outline.text;
  Names dot = outline.dot;
  fields.text("formula", formula.text);
  fields.text("target", formula.target);
  fields.required().names("features", formula.features);
  if (formula.text) fields.names("dot", dot);
  if (fields.is_reading()) outline = Outline::of(formula, [&] { return dot; });
  fields.flag("hasIntercept", outline.intercept);
  describe_parts(fields, "encoding", encoding);
  if (formula.text) describe_parts(fields, "polynomials", polynomials);
  if (!screened.empty() || fields.is_reading()) {
    const Value given = fields.other("screened", screened);
    if (!given.is_none()) screened = given.indices("screened");
  }
  fields.whole("degree", map.degree, degrees);
  describe_part(fields, "scaling", map.scaling);
  fields.labels("classes", classes);
  fields.text("weights", weights);
  fields.text("offset", offset);
}

const Levels* Terms::levels_of(const Variable& variable) const {
  const auto found = std::ranges::find(encoding, variable.name, &Levels::feature);
  return found == encoding.end() ? nullptr : &*found;
}

bool Terms::is_plain() const {
  for (Index k = 0; k < count(outline.terms); ++k) {
    const Indices& term = outline.terms[k];
    if (term.size() != 1 || term[0] != k) return false;
    if (outline.variables[k].kind != Variable::Kind::plain) return false;
  }
  return screened.empty() && encoding.empty();
}

std::vector<std::vector<Part>> Terms::columns() const {
  std::vector<std::vector<Part>> all;
  bool has_stand_in = false;
  Index never_sparse = 0;
  for (Index t = 0; t < count(outline.terms); ++t) {
    std::vector<std::vector<Part>> products(1);
    bool has_only_factors = true;
    for (const Index k : outline.terms[t]) {
      Index first = 0;
      Index end = outline.variables[k].degree;
      if (const Levels* factor = levels_of(outline.variables[k])) {
        const bool stands_in = factor->from == 0 && !std::exchange(has_stand_in, true);
        first = stands_in || needs_every_level(outline, t, k) ? 0 : 1;
        end = count(factor->levels);
      } else {
        has_only_factors = false;
      }
      const double size = double(products.size()) * double(end - first);
      if (!has_only_factors) require_design_size(0, double(never_sparse) + size);
      require_within_limit(double(all.size()) + size <= most_levels, "features",
                           "the limit is 100,000 indicators, and 2,000 other columns");
      // The first variable runs fastest.
      const auto shorter = std::exchange(products, {});
      for (Index which = first; which < end; ++which) {
        for (const auto& parts : shorter) products.emplace_back(parts).push_back({k, which});
      }
    }
    if (!has_only_factors) never_sparse += count(products);
    for (const auto& parts : products) all.emplace_back(parts);
  }
  if (screened.empty()) return all;
  std::vector<std::vector<Part>> kept;
  for (const Index j : screened) {
    require_option(j < count(all), "screened", "each must be the position of a column");
    kept.emplace_back(all[j]);
  }
  return kept;
}

Names Terms::names() const {
  Names names;
  if (outline.intercept) names.emplace_back("(intercept)");
  for (const auto& parts : columns()) {
    std::string& name = names.emplace_back("");
    for (const Part& part : parts) append(name, ":", part_name(*this, part));
  }
  const Index base = count(names) - 1;
  for (Index power = 2; power <= map.degree && base >= 0; ++power) {
    names.push_back(names[base] + "^" + std::to_string(power));
  }
  return names;
}

Rows Terms::complete_rows(const Table& table, bool with_target) const {
  const std::vector<UsedColumn> used = columns_in_use(*this, table, with_target);
  Rows rows;
  if (!used.empty()) {
    rows.total = used[0].cells->size;
  } else if (const Names all = table.names(); !all.empty()) {
    rows.total = table[all[0]].size;
  }

  Note dropped{.code = "rows-dropped"};
  std::string is_dropped(rows.total, 0);
  for (const auto& [name, cells] : used) {
    if (cells->size != rows.total) {
      refuse_column("ragged-columns", *name,
                    "it has " + std::to_string(cells->size) + " rows, but " +
                        in_quotes(*used[0].name) + " has " + std::to_string(rows.total));
    }
    for (const Index row : cells->missing) is_dropped[row] = 1;
    if (!cells->missing.empty() && !has(dropped.names, *name)) dropped.names.push_back(*name);
  }
  rows.kept.resize(rows.total);
  std::iota(rows.kept.begin(), rows.kept.end(), 0);
  if (dropped.names.empty()) return rows;
  Index kept = 0;
  for (Index row = 0; row < rows.total; ++row) {
    if (is_dropped[row] == 0) {
      rows.kept[kept++] = row;
    } else {
      dropped.rows.push_back(row);
    }
  }
  rows.kept.resize(kept);
  if (!dropped.rows.empty()) rows.notes.push_back(dropped);
  return rows;
}

Vector Terms::offsets(const Table& table, const Indices& rows) const {
  Vector sum = offset ? numeric_column(table, *offset).cells(rows) : Vector();
  for (const Variable& variable : outline.offsets) {
    const Vector more = variable.numbers(table, rows);
    if (sum.size() == 0) sum.setZero(more.size());
    sum += more;
  }
  return sum;
}

}  // namespace linlab
