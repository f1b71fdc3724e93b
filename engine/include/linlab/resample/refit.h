#pragma once

#include "linlab/data/recipes.h"
#include "linlab/model/fit.h"

namespace linlab {

struct RefitOptions {
  /// What is drawn anew: the rows, with replacement; the noise around a true mean; or a sample.
  enum class Resample { rows, noise, recipe };
  Resample resample = Resample::rows;
  Index draws = 100;
  /// Draw k is the same in any batch, so a long job can be done in parts.
  Index first_draw = 0;
  std::uint64_t seed = 1;

  /// The column of true means, and the deviation of the noise on a row of weight 1.
  std::string mean = "mean";
  Statistic noise;

  std::string recipe;
  std::optional<Index> size;
  Statistic spread;

  void describe(Fields& fields);
};

/// A row for each draw, and the mean and the variance (over the draws, dividing by their number) of
/// each column.
struct Drawn {
  Matrix draws;
  Vector means;
  Vector variances;
};

/// A draw is skipped if it has no fit, or determines fewer coefficients than the table does.
struct Refits {
  Names names;
  Indices skipped;
  Drawn coefficients;
  /// At the rows of `at`.
  Drawn predictions;
  /// Mean squared errors, on the draw's own rows and on `test`.
  Vector training_errors;
  Vector test_errors;
};

/// Fits a model again and again. Levels, bases and scales are learned once, from the table, so
/// that a coefficient means the same in every draw.
Refits refit(const Table& table, const Formula& formula, const Model& model,
             const RefitOptions& options, const Table* at = nullptr, const Table* test = nullptr);

/// How often each of `rows` rows is in this draw of the bootstrap.
Vector bootstrap_counts(Index rows, std::uint64_t seed, Index draw);

/// The exact moments over the noise of a fit that is linear in its targets, at each row of `at`.
struct BiasVariance {
  Vector means;
  Vector variances;
  /// The mean less the truth; empty if `at` lacks the truth.
  Vector biases;
  /// Averaged over the rows. The expected error on a new target of weight 1 adds noise^2.
  double variance = 0;
  Statistic bias_squared;
  Statistic expected_error;
  /// The trace of the hat matrix.
  double effective_df = 0;
};

/// `mean` names the column of true means. Without `at`, the rows are those of the table.
BiasVariance bias_variance(const Table& table, const Formula& formula, const Model& model,
                           const std::string& mean, double noise, const Table* at = nullptr);

}  // namespace linlab
