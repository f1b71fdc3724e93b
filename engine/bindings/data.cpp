#include "expose.h"
#include "linlab/core/error.h"
#include "linlab/data/recipes.h"
#include "linlab/data/statistics.h"
#include "linlab/regression/least_squares.h"
#include "linlab/regression/redraw.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

/// New columns must line up with the old, so no row may be left out.
Matrix read_features(Options& options, Names* names = nullptr) {
  Options data = options.child("data");
  const Table table = read_table(data);
  return complete_features(table, read_formula(data), names);
}

Value with_columns(const Matrix& columns) {
  return Value().with("columns", Matrix(columns.transpose()));
}

Value draw_sample(Options& options) {
  RecipeOptions chosen{.seed = options.seed()};
  chosen.draw = options.whole("draw", 0, most_steps, 0);
  if (options.has("n")) chosen.size = options.whole("n", 1, 500'000);
  if (options.has("noise")) chosen.noise = options.non_negative("noise");
  if (options.has("spread")) chosen.spread = options.non_negative("spread");
  if (options.has("extra")) chosen.extra = options.whole("extra", 0, 500'000);
  const Sample sample = make_sample(options.text("recipe"), chosen);
  return with_columns(sample.rows)
      .with("names", sample.names)
      .with("featureCount", sample.feature_count)
      .with("truth", sample.truth);
}

Matrix read_powers(const Matrix& features, Options& options) {
  return powers(features, options.whole("degree", 0, most_columns)).values;
}

Matrix read_tanh_units(const Matrix& features, Options& options) {
  return tanh_features(features, options.whole("units", 0, most_columns),
                       options.positive("spread", 3), options.seed());
}

Value expand_features(Options& options) {
  const Matrix features = read_features(options);
  switch (options.position("kind", "polynomial, tanh, quadratic, squares, products")) {
    case 0:
      return with_columns(read_powers(features, options));
    case 1:
      return with_columns(read_tanh_units(features, options));
    case 2:
      return with_columns(quadratic_features(features));
    case 3:
      return with_columns(square_features(features));
    default:
      return with_columns(product_features(features));
  }
}

Value standardize_features(Options& options) {
  Names names;
  const Matrix features = read_features(options, &names);
  const Scaling scaling = Scaling::of(features, Vector::Ones(features.rows()));
  return with_columns(scaling.apply(features))
      .with("names", names)
      .with("means", scaling.means)
      .with("scales", scaling.scales);
}

Value restore_units(Options& options) {
  const Vector means = options.vector("means");
  const Scaling scaling{.means = means, .scales = options.vector("scales", means.size())};
  return scaling.restore(options.vector("coefficients", means.size() + 1));
}

Vector some_values(Options& options, const char* key) {
  Vector values = options.vector(key);
  require_option(values.size() > 0, key, "give at least one number");
  return values;
}

Value summarize_values(Options& options) {
  const Summary summary = summarize(some_values(options, "values"));
  return Value()
      .with("sum", summary.sum)
      .with("mean", summary.mean)
      .with("variance", summary.variance)
      .with("deviation", summary.deviation)
      .with("median", summary.median)
      .with("min", summary.minimum)
      .with("max", summary.maximum)
      .with("norm", summary.norm);
}

Value find_moments(Options& options) {
  const Matrix rows = options.matrix("rows");
  require_option(rows.size() > 0, "rows", "give at least one");
  const Moments found = moments(rows);
  return Value()
      .with("means", found.means)
      .with("covariance", found.covariance)
      .with("correlation", found.correlation);
}

Value compare_values(Options& options) {
  const Vector predicted = some_values(options, "predicted");
  const Agreement found = agreement(predicted, options.vector("actual", predicted.size()));
  return Value()
      .with("meanSquaredError", found.mean_squared_error)
      .with("meanAbsoluteError", found.mean_absolute_error)
      .with("largestError", found.largest_error)
      .with("accuracy", found.accuracy);
}

Value bin_values(Options& options) {
  const Vector keys = some_values(options, "keys");
  const Vector values = options.has("values") ? options.vector("values", keys.size()) : keys;
  const Index bins = options.whole("count", 1, 10'000, default_bins);
  const Vector range = options.has("range") ? options.vector("range", 2)
                                            : Vector{{keys.minCoeff(), keys.maxCoeff()}};
  const Vector edges = options.flag("quantiles", false) ? quantile_edges(keys, bins)
                                                        : even_edges(range[0], range[1], bins);
  return list_of(bin_by(keys, values, edges), bin_value);
}

Value find_null_space(Options& options) {
  return Matrix(null_space(read_design(options).examples.design).transpose());
}

Value redraw(Options& options) {
  Options data = options.child("data");
  const Table table = read_table(data);
  const Examples examples = make_design(table, read_formula(data), Ols()).examples;
  const Redraws found =
      redraw_noise(examples, options.vector("truth", examples.columns()), options.positive("noise"),
                   options.whole("draws", 1, 100'000), options.seed(),
                   options.number("level", Ols().level, fraction));
  return Value()
      .with("estimates", found.estimates)
      .with("standardErrors", found.standard_errors)
      .with("lower", found.lower)
      .with("upper", found.upper)
      .with("coverage", found.coverage)
      .with("covariance", found.covariance);
}

}  // namespace

void expose_data() {
  expose("sample", draw_sample);
  expose("expand", expand_features);
  expose("standardize", standardize_features);
  expose("unstandardize", restore_units);
  expose("summarize", summarize_values);
  expose("moments", find_moments);
  expose("compare", compare_values);
  expose("bins", bin_values);
  expose("nullSpace", find_null_space);
  expose("redraw", redraw);
}

}  // namespace linlab::bindings
