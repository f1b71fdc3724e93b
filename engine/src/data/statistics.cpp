#include "linlab/data/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/family/special.h"

namespace linlab {
namespace {

void require_values(Index size) {
  if (size == 0) throw InvalidInput("no-rows", "values", "there are no values");
}

void require_paired(const Vector& a, const Vector& b) {
  if (a.size() != b.size()) {
    throw InvalidInput("ragged-columns", "values", "the two lists differ in length");
  }
}

}  // namespace

double weighted_mean(const Vector& values, const Vector& weights) {
  const double anchor = values[std::ranges::max_element(weights) - weights.begin()];
  return anchor + (weights.array() * (values.array() - anchor)).sum() / weights.sum();
}

Indices ascending_order(const Vector& values) {
  Indices order(values.size());
  std::iota(order.begin(), order.end(), 0);
  const auto precedes = [&](Index a, Index b) {
    return values[a] < values[b] || (values[a] == values[b] && a < b);
  };
  // A heap sort is a tenth of the code of std::sort.
  std::make_heap(order.begin(), order.end(), precedes);
  std::sort_heap(order.begin(), order.end(), precedes);
  return order;
}

Vector normal_quantiles(const Vector& values) {
  const auto size = double(values.size());
  const double margin = size <= 10 ? 0.375 : 0.5;
  Vector quantiles(values.size());
  double rank = 0;
  for (const Index i : ascending_order(values)) {
    quantiles[i] = normal_quantile((++rank - margin) / (size + 1 - 2 * margin));
  }
  return quantiles;
}

// snippet: screening
Indices most_correlated(const Matrix& features, const Vector& target, const Vector& weights,
                        Index kept) {
  const Vector roots = weights.cwiseSqrt();
  const auto direction = [&](Vector values) -> Vector {
    values = roots.array() * (values.array() - weighted_mean(values, weights));
    const double length = safe_norm(values);
    return length > 0 ? values / length : values;
  };
  const Vector aim = direction(target);
  Vector strengths(features.cols());
  for (Index j = 0; j < features.cols(); ++j) {
    strengths[j] = std::abs(direction(features.col(j)).dot(aim));
  }
  Vector is_kept = Vector::Zero(features.cols());
  for (const Index j : ascending_order(-strengths)) is_kept[j] = kept-- > 0 ? 1 : 0;
  return positive_entries(is_kept);
}
// end snippet

double quantile(Vector values, double probability) {
  require_values(values.size());
  const double position = probability * static_cast<double>(values.size() - 1);
  const auto below = static_cast<Index>(position);
  std::nth_element(values.begin(), values.begin() + below, values.end());
  if (below + 1 == values.size()) return values[below];
  const double above = values.tail(values.size() - below - 1).minCoeff();
  return values[below] + (position - static_cast<double>(below)) * (above - values[below]);
}

double typical_size(const Vector& values, const Vector& weights) {
  const Vector counted = values(positive_entries(weights.cwiseProduct(values.cwiseAbs())));
  return counted.size() > 0 ? quantile(counted.cwiseAbs(), 0.5) : 0;
}

double typical_spread(const Vector& values, const Vector& weights) {
  const double median = quantile(values(positive_entries(weights)), 0.5);
  return typical_size(values.array() - median, weights);
}

Indices positive_entries(const Vector& values) {
  Indices found;
  for (Index i = 0; i < values.size(); ++i) {
    if (values[i] > 0) found.push_back(i);
  }
  return found;
}

Summary summarize(const Vector& values) {
  require_values(values.size());
  const double mean = weighted_mean(values, Vector::Ones(values.size()));
  const double variance = (values.array() - mean).square().mean();
  return {.sum = values.sum(),
          .mean = mean,
          .variance = variance,
          .deviation = std::sqrt(variance),
          .median = quantile(values, 0.5),
          .minimum = values.minCoeff(),
          .maximum = values.maxCoeff(),
          .norm = safe_norm(values)};
}

Moments moments(const Matrix& columns) {
  require_values(columns.rows());
  const Vector shares = Vector::Constant(columns.rows(), 1 / static_cast<double>(columns.rows()));
  Vector means(columns.cols());
  for (Index j = 0; j < columns.cols(); ++j) means[j] = weighted_mean(columns.col(j), shares);
  const Matrix covariance = weighted_gram(columns.rowwise() - means.transpose(), shares);
  const Vector inverse_deviations = covariance.diagonal().unaryExpr(
      [](double variance) { return variance > 0 ? 1 / std::sqrt(variance) : 0; });
  return {.means = means,
          .covariance = covariance,
          .correlation =
              inverse_deviations.asDiagonal() * covariance * inverse_deviations.asDiagonal()};
}

Agreement agreement(const Vector& predicted, const Vector& actual) {
  require_paired(predicted, actual);
  require_values(actual.size());
  const Eigen::ArrayXd errors = (predicted - actual).array().abs();
  return {.mean_squared_error = errors.square().mean(),
          .mean_absolute_error = errors.mean(),
          .largest_error = errors.maxCoeff(),
          .accuracy = (errors == 0).cast<double>().mean()};
}

Value bin_value(const Bin& bin) {
  return Value()
      .with("from", bin.from)
      .with("to", bin.to)
      .with("size", bin.size)
      .with("density", bin.density)
      .with("meanKey", bin.mean_key)
      .with("mean", bin.mean)
      .with("variance", bin.variance);
}

std::vector<Bin> bin_by(const Vector& keys, const Vector& values, const Vector& edges) {
  require_paired(keys, values);
  const Index last = edges.size() - 1;
  std::vector<Indices> members(last);
  for (Index i = 0; i < keys.size(); ++i) {
    if (keys[i] < edges[0] || keys[i] > edges[last]) continue;
    const Index above = std::upper_bound(edges.begin(), edges.end(), keys[i]) - edges.begin();
    members[std::min(above, last) - 1].push_back(i);
  }
  std::vector<Bin> bins(last);
  for (Index k = 0; k < last; ++k) {
    Bin& bin = bins[k];
    bin.from = edges[k];
    bin.to = edges[k + 1];
    bin.size = count(members[k]);
    const double share = static_cast<double>(bin.size) / std::max<double>(1, double(keys.size()));
    if (bin.to > bin.from) bin.density = share / (bin.to - bin.from);
    if (bin.size == 0) continue;
    const Summary summary = summarize(values(members[k]));
    bin.mean_key = keys(members[k]).mean();
    bin.mean = summary.mean;
    bin.variance = summary.variance;
  }
  return bins;
}

Vector even_edges(double from, double to, Index bins) {
  require_option(bins >= 1, "bins", "there must be at least one");
  require_option(from < to, "range", "it must run from low to high");
  return Vector::LinSpaced(bins + 1, from, to);
}

Vector quantile_edges(const Vector& keys, Index bins) {
  return even_edges(0, 1, bins).unaryExpr([&](double share) { return quantile(keys, share); });
}

}  // namespace linlab
