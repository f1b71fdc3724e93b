// Block Gram-Schmidt: the indicators first, by their Gram matrix, and then what they leave of the
// dense columns, by the dense factorization.
#include <cmath>

#include "linlab/core/linalg.h"
#include "linlab/data/features.h"
#include "linlab/sparse/absorbed.h"
#include "linlab/sparse/dependence.h"
#include "linlab/sparse/lanczos.h"
#include "linlab/sparse/vectors.h"

namespace linlab {
namespace {

/// Indicators are dependent or far from it: one row in a million leaves a pivot of 1e-6.
constexpr double least_pivot = 1e-11;

class Absorption {
 public:
  Absorption(const Examples& original, const Vector& penalty, Absorbed& made);

  /// Without the columns whose `lengths` are 0. Returns those others that turn out to be dependent.
  Indices run();
  [[nodiscard]] double condition_number() const;

  /// Of the columns, with their penalties.
  Vector lengths;

 private:
  void scale_indicators();
  void factor_gram();
  void whiten_dense_columns();
  void take_out_indicators(Index k, const BorderedFactor& indicators, Matrix& stacked);
  [[nodiscard]] Factor factor_remainders(const Examples& remainders) const;

  const Examples* original_;
  Absorbed* made_;
  /// The coordinate of each column.
  Indices place_;
  /// The work is on the design less these, so that dense columns are centred and indicators not.
  Vector shifts_;
  /// The inverse of the map, but for the shifts.
  Matrix inverse_;
  SparseColumns sparse_inverse_;
};

Absorption::Absorption(const Examples& original, const Vector& penalty, Absorbed& made)
    : original_(&original), made_(&made), place_(original.columns(), -1) {
  const SparseColumns& sparse = original.sparse;
  const Scaling moments = Scaling::of(original.design, original.weights, sparse);
  const double total = std::sqrt(original.weights.sum());
  lengths = shifts_ = Vector::Zero(sparse.columns);
  made.lambdas = penalty;
  made.examples = original.with_design({});
  SparseColumns& layout = made.examples.sparse;
  layout.columns = sparse.columns;
  layout.first_level = sparse.columns - sparse.levels;

  Index next = 0;
  for (const Index j : sparse.dense_at) {
    layout.dense_at.push_back(next);
    place_[j] = next++;
    if (original.intercept && j > 0) shifts_[j] = moments.means[j];
  }
  for (Index j = 0; j < sparse.columns; ++j) {
    const double spread = std::hypot(moments.means[j], moments.scales[j]);
    lengths[j] = std::hypot(total * spread, std::sqrt(penalty[j]));
    if (place_[j] >= 0) continue;
    const Index level = j - sparse.first_level;
    place_[j] = level >= 0 && level < sparse.levels ? layout.first_level + level : next++;
    if (sparse.centres.size() > 0) shifts_[j] = -sparse.centres[j];
  }
}

void Absorption::scale_indicators() {
  const SparseColumns& sparse = original_->sparse;
  SparseColumns& scaled = made_->examples.sparse;
  scaled.cells.clear();
  made_->sparse_map = sparse_inverse_ = scaled;
  sparse_inverse_.dense_at = sparse.dense_at;

  Vector sizes = made_->lambdas;
  for (const auto& [i, j, value] : sparse.cells) sizes[j] += original_->weights[i] * value * value;
  for (Index j = 0; j < sparse.columns; ++j) {
    sizes[j] = lengths[j] > 0 && place_[j] >= count(sparse.dense_at) ? std::sqrt(sizes[j]) : 0;
    if (sizes[j] == 0) continue;
    made_->sparse_map.add(j, place_[j], 1 / sizes[j]);
    sparse_inverse_.add(place_[j], j, sizes[j]);
  }
  for (Index j = 0; j < sparse.columns; ++j) {
    if (sizes[j] > 0 && shifts_[j] != 0)
      made_->sparse_map.add(0, place_[j], -shifts_[j] / sizes[j]);
  }
  for (const auto& [i, j, value] : sparse.cells) {
    if (sizes[j] > 0) scaled.add(i, place_[j], value / sizes[j]);
  }
}

/// Column k of `stacked` gets what is left of dense column k, above the coefficients that make it.
void Absorption::take_out_indicators(Index k, const BorderedFactor& indicators, Matrix& stacked) {
  const Index j = original_->sparse.dense_at[k];
  const SparseColumns& scaled = made_->examples.sparse;
  const Matrix no_rows(original_->rows(), 0);
  const Matrix no_terms(scaled.columns, 0);
  Vector rest = column_of(original_->design, k);
  const Matrix& rounding = original_->design_rounding;
  for (Index i = 0; i < rest.size(); ++i) {
    rest[i] = rest[i] - shifts_[j] + (rounding.size() > 0 ? rounding(i, k) : 0);
  }
  Vector recipe = Vector::Zero(scaled.columns);
  recipe[0] = -shifts_[j];
  recipe[j] = 1;
  // The second pass takes out what rounding left in the first.
  for (int pass = 0; pass < 2; ++pass) {
    Vector pull = transposed_times(no_rows, scaled, entrywise(original_->weights, rest));
    add_multiple(transposed_times(no_terms, made_->sparse_map, entrywise(made_->lambdas, recipe)),
                 1, pull);
    const Vector shares = indicators.solve(pull);
    add_multiple(times(no_rows, scaled, shares), -1, rest);
    add_multiple(times(no_terms, made_->sparse_map, shares), -1, recipe);
    for (Index at = 0; at < shares.size(); ++at) inverse_(at, k) += shares[at];
  }
  set_column(stacked, k, rest);
  std::copy_n(recipe.data(), recipe.size(), &stacked(rest.size(), k));
}

/// What is left of a column may be only rounding, which its length before tells.
Factor Absorption::factor_remainders(const Examples& remainders) const {
  const Vector no_penalty = Vector::Zero(remainders.columns());
  Vector before = no_penalty;
  for (Index k = 0; k < before.size(); ++k) before[k] = lengths[original_->sparse.dense_at[k]];
  Factor factor = factor_design(remainders, no_penalty);
  for (Index k = 0; k < factor.rank(); ++k) {
    if (std::abs(factor.r(k, k)) > 1e-6 * factor.scale[k] * before[factor.kept[k]]) continue;
    return householder_factor(remainders, no_penalty, before);
  }
  return factor;
}

void Absorption::whiten_dense_columns() {
  const Indices& dense_at = original_->sparse.dense_at;
  const Index n = original_->rows();
  const Index p = count(dense_at);
  const Index size = lengths.size();
  // A penalty is one more row for each coefficient, with its lambda as the weight.
  Examples remainders{.design = Matrix::Zero(n + size, p), .target = Vector::Zero(n + size)};
  remainders.weights = remainders.target;
  std::copy_n(original_->weights.data(), n, remainders.weights.data());
  std::copy_n(made_->lambdas.data(), size, &remainders.weights[n]);
  for (Index k = 0; k < p; ++k) {
    if (lengths[dense_at[k]] > 0) take_out_indicators(k, made_->factor, remainders.design);
  }

  const Factor dense = factor_remainders(remainders);
  Matrix whitening = Matrix::Zero(p, p);
  for (Index k = 0; k < dense.rank(); ++k) {
    for (Index j = 0; j <= k; ++j) {
      whitening(dense.kept[j], dense.kept[k]) = dense.scale[j] * dense.r_inverse(j, k);
      inverse_(dense.kept[j], dense.kept[k]) = dense.r(j, k) / dense.scale[k];
    }
  }
  const Matrix whitened = product(remainders.design, whitening);
  made_->examples.design.resize(n, p);
  made_->map.resize(size, p);
  for (Index k = 0; k < p; ++k) {
    std::copy_n(&whitened(0, k), n, &made_->examples.design(0, k));
    std::copy_n(&whitened(n, k), size, &made_->map(0, k));
  }
}

void Absorption::factor_gram() {
  const Examples& examples = made_->examples;
  made_->gram = weighted_gram(examples.design, examples.sparse, examples.weights);
  if (made_->lambdas.sum() > 0) {
    made_->penalty = weighted_gram(made_->map, made_->sparse_map, made_->lambdas);
  }
  made_->factor = BorderedFactor(sum_of(made_->gram, made_->penalty), least_pivot);
}

Indices Absorption::run() {
  scale_indicators();
  made_->examples.design.resize(original_->rows(), 0);
  made_->map.resize(lengths.size(), 0);
  inverse_.setZero(lengths.size(), original_->design.cols());
  factor_gram();
  if (original_->design.cols() > 0) {
    whiten_dense_columns();
    factor_gram();
  }
  Indices dependent;
  for (Index j = 0; j < lengths.size(); ++j) {
    if (lengths[j] > 0 && made_->factor.skips(place_[j])) dependent.push_back(j);
  }
  return dependent;
}

// The smallest eigenvalue comes from the inverse, where it is the largest and keeps its digits.
double Absorption::condition_number() const {
  Vector shrink = lengths;
  for (double& length : shrink) length = length > 0 ? 1 / length : 0;
  const Matrix gram = sum_of(made_->gram, made_->penalty);
  const double largest = largest_eigenvalue(lengths.size(), [&](const Vector& v) {
    Vector coefficients = entrywise(shrink, v);
    coefficients[0] += shifts_.dot(coefficients);
    const Vector pull = symmetric_times(gram, times(inverse_, sparse_inverse_, coefficients));
    Vector back = transposed_times(inverse_, sparse_inverse_, pull);
    add_multiple(shifts_, back[0], back);
    return entrywise(shrink, back);
  });
  const double inverse_of_smallest = largest_eigenvalue(lengths.size(), [&](const Vector& v) {
    return entrywise(lengths, made_->solve(entrywise(lengths, v)));
  });
  return std::sqrt(largest * inverse_of_smallest);
}

}  // namespace

Factor absorb_levels(const Examples& examples, const Vector& penalty) {
  const auto absorbed = std::make_shared<Absorbed>();
  Absorption absorption(examples, penalty, *absorbed);
  Vector& lengths = absorption.lengths;
  std::vector<Indices> sets(lengths.size());
  for (Indices found = absorption.run(); !found.empty(); found = absorption.run()) {
    leave_out_last(examples, *absorbed, found, lengths, sets);
  }

  Factor factor{.scale = lengths, .absorbed = absorbed};
  for (Index j = 0; j < lengths.size(); ++j) {
    if (lengths[j] > 0) {
      factor.kept.push_back(j);
      continue;
    }
    sets[j].push_back(j);
    factor.dependent_sets.push_back(sets[j]);
  }
  factor.scale.resize(factor.rank());
  for (Index k = 0; k < factor.rank(); ++k) factor.scale[k] = unit_scale(lengths[factor.kept[k]]);
  if (factor.rank() > 0) factor.condition_number = absorption.condition_number();
  return factor;
}

}  // namespace linlab
