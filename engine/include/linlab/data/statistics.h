#pragma once

#include "linlab/core/value.h"

namespace linlab {

/// Exact when all the values with positive weight are equal.
double weighted_mean(const Vector& values, const Vector& weights);

/// Linear interpolation between order statistics, as R's default.
double quantile(Vector values, double probability);

Indices positive_entries(const Vector& values);

/// The positions of the values from the least to the greatest. Equal values keep their order.
Indices ascending_order(const Vector& values);

/// The normal quantile that matches each value's rank, as R's qqnorm gives it.
Vector normal_quantiles(const Vector& values);

/// The `kept` columns that are most correlated with the target, in their own order.
Indices most_correlated(const Matrix& features, const Vector& target, const Vector& weights,
                        Index kept);

/// The median of the |values| that have a weight and are not 0; 0 if there are none.
double typical_size(const Vector& values, const Vector& weights);

/// The same for the distances from the median. No minority of wild values can inflate it.
double typical_spread(const Vector& values, const Vector& weights);

/// Variances divide by n.
struct Summary {
  double sum;
  double mean;
  double variance;
  double deviation;
  double median;
  double minimum;
  double maximum;
  double norm;
};
Summary summarize(const Vector& values);

/// Of the columns. The covariance divides by n; a constant column has correlation 0.
struct Moments {
  Vector means;
  Matrix covariance;
  Matrix correlation;
};
Moments moments(const Matrix& columns);

/// How well predictions match what was observed.
struct Agreement {
  double mean_squared_error;
  double mean_absolute_error;
  double largest_error;
  /// The share of exact matches.
  double accuracy;
};
Agreement agreement(const Vector& predicted, const Vector& actual);

/// The rows whose key is in [from, to), with the last bin closed, and their values.
struct Bin {
  double from = 0;
  double to = 0;
  Index size = 0;
  /// The share of all rows, divided by the width.
  Statistic density;
  Statistic mean_key;
  Statistic mean;
  Statistic variance;
};
Value bin_value(const Bin& bin);
std::vector<Bin> bin_by(const Vector& keys, const Vector& values, const Vector& edges);

constexpr Index default_bins = 10;

/// `bins` + 1 edges, evenly spaced or at even quantiles.
Vector even_edges(double from, double to, Index bins);
Vector quantile_edges(const Vector& keys, Index bins);

}  // namespace linlab
