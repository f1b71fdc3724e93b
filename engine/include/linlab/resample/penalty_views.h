#pragma once

#include "linlab/model/fit.h"

// Three ways to look inside a penalized fit, from a table and as plain data. docs/analysis.md
// describes their results.

namespace linlab {

struct ShrinkageOptions {
  /// Ridge penalties, or numbers of steps of gradient descent from 0.
  Vector penalties;
  Vector steps;
  /// On half the mean squared error. By default 1 over its largest curvature.
  Statistic step_size;

  void describe(Fields& fields);
};

Value shrinkage_value(const Design& design, const ShrinkageOptions& options, const Table* test);

struct CoordinateOptions {
  /// The slopes to start from; all 0 if empty.
  Vector start;
  Index steps = 100;

  void describe(Fields& fields);
};

Value coordinate_trace_value(const Table& table, const Formula& formula, const Model& model,
                             const CoordinateOptions& options);

struct PosteriorOptions {
  /// The deviations of a target of weight 1 around its mean, and of each coefficient around 0.
  double noise = 1;
  double prior_deviation = 1;
  /// In place of that prior.
  Vector prior_mean;
  Matrix prior_covariance;
  /// How many of the first rows have been seen; all if empty.
  std::optional<Index> seen;
  Index draws = 0;
  std::uint64_t seed = 1;

  void describe(Fields& fields);
};

Value posterior_value(const Design& design, const PosteriorOptions& options, const Table* at);

}  // namespace linlab
