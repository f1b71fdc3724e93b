#include "linlab/table/encode.h"

#include <algorithm>
#include <numeric>

#include "linlab/core/error.h"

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

}  // namespace

Encoded encode(const Terms& terms, const Table& table, const Indices& rows, Index ones,
               Note* unseen) {
  const Index n = count(rows);
  const auto columns = terms.columns(n);
  const std::vector<Variable>& variables = terms.outline.variables;
  std::vector<Evaluated> evaluated(variables.size());
  for (Index k = 0; k < count(variables); ++k) {
    const Levels* factor = terms.levels_of(variables[k]);
    if (factor == nullptr) continue;
    evaluated[k].levels = levels_on(*factor, variables[k], table, rows, unseen);
    evaluated[k].is_factor = evaluated[k].is_done = true;
  }

  Encoded encoded{.columns = Matrix(n, ones + count(columns))};
  std::fill_n(encoded.columns.data(), n * ones, 1.0);
  for (Index j = 0; j < count(columns); ++j) {
    double* column = encoded.columns.data() + n * (ones + j);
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
                encoded.rounding.data() + n * (ones + j));
  }
  return encoded;
}

Matrix features_of(const Terms& terms, const Table& table, const Indices& rows, Note* unseen) {
  return terms.map.apply(encode(terms, table, rows, 0, unseen).columns);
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
