#include "linlab/table/encode.h"

#include <algorithm>
#include <numeric>

#include "linlab/core/error.h"
#include "linlab/kernels/memory.h"
#include "linlab/table/layout.h"

namespace linlab {
namespace {

/// A variable on some rows: the level of each, or its columns.
struct Evaluated {
  bool is_done = false;
  bool is_factor = false;
  Indices levels;
  Powers numbers;
};

Indices levels_on(const Levels& factor, const Variable& variable, const Table& table,
                  const Indices& rows, Note* unseen) {
  const Categories cells(variable, table, rows);
  Indices levels = cells.positions(factor.levels);
  for (Index i = 0; i < count(levels); ++i) {
    if (levels[i] >= 0) continue;
    if (unseen == nullptr) {
      refuse_column("invalid-feature", variable.is_column() ? variable.source.text : variable.name,
                    in_quotes(cells.at(i)) + " is not one of the known values", rows[i]);
    }
    levels[i] = factor.commonest;
    unseen->add(variable.name, rows[i]);
  }
  return levels;
}

Powers numbers_on(const Terms& terms, const Variable& variable, const Table& table,
                  const Indices& rows) {
  const Vector values = variable.numbers(table, rows);
  if (variable.kind == Variable::Kind::powers) return powers(values, variable.degree);
  if (variable.kind != Variable::Kind::polynomial) return {.values = values};
  const auto basis = std::ranges::find(terms.polynomials, variable.name, &Polynomials::variable);
  require_option(basis != terms.polynomials.end() && basis->centres.size() == variable.degree,
                 "polynomials", "each poly() needs the basis of its fit");
  return {.values = basis->at(values)};
}

void multiply(double* column, Index size, const Evaluated& variable, Index which) {
  for (Index i = 0; i < size; ++i) {
    if (!variable.is_factor) {
      column[i] *= variable.numbers.values(i, which);
    } else if (variable.levels[i] != which) {
      column[i] = 0;
    }
  }
}

/// Gives row i its 1, if it has one, among the columns from `first` to `last` of a run. The first
/// factor runs fastest.
void add_indicator(SparseColumns& sparse, Index i, Index column, const std::vector<Part>& first,
                   const std::vector<Part>& last, const std::vector<Evaluated>& evaluated) {
  Index stride = 1;
  for (Index k = 0; k < count(first); ++k) {
    const Index level = evaluated[first[k].variable].levels[i] - first[k].which;
    if (level < 0) return;
    column += stride * level;
    stride *= last[k].which - first[k].which + 1;
  }
  sparse.add(i, column, 1);
}

}  // namespace

Encoded encode(const Terms& terms, const Table& table, const Indices& rows, Index ones,
               Note* unseen, bool may_be_sparse) {
  const Index n = count(rows);
  const auto columns = terms.columns();
  const auto runs = may_be_sparse ? sparse_runs(terms, columns) : std::vector<IndicatorRun>();
  Encoded encoded{.sparse = lay_out(runs, count(columns), ones)};
  const Index width = runs.empty() ? ones + count(columns) : count(encoded.sparse.dense_at);
  require_design_size(n, double(width - ones));
  const std::vector<Variable>& variables = terms.outline.variables;
  std::vector<Evaluated> evaluated(variables.size());
  for (Index k = 0; k < count(variables); ++k) {
    const Levels* factor = terms.levels_of(variables[k]);
    if (factor == nullptr) continue;
    evaluated[k].levels = levels_on(*factor, variables[k], table, rows, unseen);
    evaluated[k].is_factor = evaluated[k].is_done = true;
  }

  for (Index i = 0; i < n && !runs.empty(); ++i) {
    for (const auto [first, size] : runs) {
      add_indicator(encoded.sparse, i, ones + first, columns[first], columns[first + size - 1],
                    evaluated);
    }
  }
  encoded.columns = room_for_design(n, width);
  std::fill_n(encoded.columns.data(), n * ones, 1.0);
  for (Index place = ones; place < width; ++place) {
    const Index j = encoded.sparse.position(place) - ones;
    double* column = encoded.columns.data() + n * place;
    const Part& first = columns[j][0];
    const Variable& alone = variables[first.variable];
    const bool is_alone = columns[j].size() == 1 && !evaluated[first.variable].is_factor;
    if (is_alone && alone.kind == Variable::Kind::plain) {
      numeric_column(table, alone.name).copy(rows, column);
      continue;
    }
    std::fill_n(column, n, 1.0);
    for (const auto& [k, which] : columns[j]) {
      if (!std::exchange(evaluated[k].is_done, true)) {
        evaluated[k].numbers = numbers_on(terms, variables[k], table, rows);
      }
      multiply(column, n, evaluated[k], which);
    }
    for (Index i = 0; i < n; ++i) {
      if (std::isfinite(column[i])) continue;
      refuse_column("overflow", terms.names()[j + (terms.outline.intercept ? 1 : 0)],
                    "it is too large for a double", rows[i]);
    }
    if (!is_alone || alone.kind != Variable::Kind::powers) continue;
    if (encoded.rounding.size() == 0) encoded.rounding.setZero(n, encoded.columns.cols());
    std::copy_n(evaluated[first.variable].numbers.rounding.data() + n * first.which, n,
                encoded.rounding.data() + n * place);
  }
  return encoded;
}

Matrix features_of(const Terms& terms, const Table& table, const Indices& rows, Note* unseen) {
  return terms.map.apply(encode(terms, table, rows, 0, unseen).columns);
}

Encoded sparse_features_of(const Terms& terms, const Table& table, const Indices& rows,
                           Note* unseen) {
  Encoded encoded = encode(terms, table, rows, 0, unseen, true);
  if (terms.map.degree != 1) encoded.columns = powers(encoded.columns, terms.map.degree).values;
  if (terms.map.scaling) terms.map.scaling->apply(encoded.columns, encoded.sparse, 0);
  return encoded;
}

Matrix features_at(const Terms& terms, const Matrix& points) {
  if (terms.is_plain() || (!terms.outline.text && terms.screened.empty()))
    return terms.map.apply(points);
  const Names names = terms.outline.features();
  require_option(count(names) == points.cols(), "query", "give one value for each feature");
  Table table;
  for (Index j = 0; j < points.cols(); ++j) {
    const double* cells = points.data() + j * points.rows();
    table.add(names[j], std::vector<double>(cells, cells + points.rows()));
  }
  Indices rows(points.rows());
  std::iota(rows.begin(), rows.end(), 0);
  return features_of(terms, table, rows);
}

}  // namespace linlab
