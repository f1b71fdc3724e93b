#include "expose.h"
#include "linlab/core/error.h"
#include "linlab/data/recipes.h"
#include "linlab/data/statistics.h"
#include "linlab/regression/least_squares.h"
#include "linlab/regression/redraw.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

Result with_columns(const Matrix& columns) {
  return Result().with("columns", Matrix(columns.transpose()));
}

Result draw_sample(const val& /*table*/, Options& options) {
  RecipeOptions chosen{.seed = options.seed()};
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
  return powers(features, static_cast<int>(options.whole("degree", 0, most_columns))).values;
}

Matrix read_tanh_units(const Matrix& features, Options& options) {
  return tanh_features(features, options.whole("units", 0, most_columns),
                       options.positive("spread", 3), options.seed());
}

Result expand_features(const val& table, Options& options) {
  const auto expand = options.choice<Matrix (*)(const Matrix&, Options&)>(
      "kind", {{"polynomial", read_powers},
               {"tanh", read_tanh_units},
               {"quadratic", [](const Matrix& x, Options&) { return quadratic_features(x); }},
               {"squares", [](const Matrix& x, Options&) { return square_features(x); }},
               {"products", [](const Matrix& x, Options&) { return product_features(x); }}});
  return with_columns(expand(read_features(table), options));
}

Result standardize_features(const val& table, Options& /*options*/) {
  const Matrix features = read_features(table);
  const Scaling scaling = Scaling::of(features, Vector::Ones(features.rows()));
  return with_columns(scaling.apply(features))
      .with("means", scaling.means)
      .with("scales", scaling.scales);
}

Result restore_units(const val& /*table*/, Options& options) {
  const Vector means = options.vector("means");
  const Scaling scaling{.means = means, .scales = options.vector("scales", means.size())};
  return Result().with("values", scaling.restore(options.vector("coefficients", means.size() + 1)));
}

Vector some_values(Options& options, const char* key) {
  Vector values = options.vector(key);
  require_option(values.size() > 0, key, "give at least one number");
  return values;
}

Result summarize_values(const val& /*table*/, Options& options) {
  const Summary summary = summarize(some_values(options, "values"));
  return Result()
      .with("sum", summary.sum)
      .with("mean", summary.mean)
      .with("variance", summary.variance)
      .with("deviation", summary.deviation)
      .with("median", summary.median)
      .with("min", summary.minimum)
      .with("max", summary.maximum)
      .with("norm", summary.norm);
}

Result find_moments(const val& /*table*/, Options& options) {
  const Matrix rows = options.matrix("rows");
  require_option(rows.size() > 0, "rows", "give at least one");
  const Moments found = moments(rows);
  return Result()
      .with("means", found.means)
      .with("covariance", found.covariance)
      .with("correlation", found.correlation);
}

Result compare_values(const val& /*table*/, Options& options) {
  const Vector predicted = some_values(options, "predicted");
  const Agreement found = agreement(predicted, options.vector("actual", predicted.size()));
  return Result()
      .with("meanSquaredError", found.mean_squared_error)
      .with("meanAbsoluteError", found.mean_absolute_error)
      .with("largestError", found.largest_error)
      .with("accuracy", found.accuracy);
}

Result bin_values(const val& /*table*/, Options& options) {
  const Vector keys = some_values(options, "keys");
  const Vector values = options.has("values") ? options.vector("values", keys.size()) : keys;
  const Index bins = options.whole("count", 1, 10'000, 10);
  const Vector range = options.has("range") ? options.vector("range", 2)
                                            : Vector{{keys.minCoeff(), keys.maxCoeff()}};
  const Vector edges = options.flag("quantiles", false) ? quantile_edges(keys, bins)
                                                        : even_edges(range[0], range[1], bins);
  return Result().with("values", list_of(bin_by(keys, values, edges), bin_to_js));
}

Result find_null_space(const val& table, Options& options) {
  const Examples examples = read_examples(table, options.flag("intercept", true));
  return with_columns(null_space(examples.design));
}

Result redraw(const val& table, Options& options) {
  const Examples examples = read_examples(table);
  const Redraws found = redraw_noise(examples, options.vector("truth", examples.columns()),
                                     options.positive("noise"), options.whole("draws", 1, 100'000),
                                     options.seed(), options.fraction("level", 0.95));
  return Result()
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
