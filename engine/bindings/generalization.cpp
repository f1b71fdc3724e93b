#include "expose.h"
#include "linlab/resample/penalty_views.h"
#include "linlab/resample/refit.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

/// A table that a call may be given beside its own.
class OtherTable {
 public:
  OtherTable(Options& options, const char* key) : is_given_(options.has(key)) {
    if (is_given_) table_ = to_table(options.get(key));
  }

  [[nodiscard]] const Table* get() const { return is_given_ ? &table_ : nullptr; }

 private:
  bool is_given_;
  Table table_;
};

Value drawn_value(const Drawn& drawn) {
  return Value()
      .with("draws", drawn.draws)
      .with("means", drawn.means)
      .with("variances", drawn.variances);
}

Value refit_many(Options& options) {
  const auto chosen = options.read<RefitOptions>();
  const OtherTable at(options, "at");
  const OtherTable test(options, "test");
  const Request request(options);
  const Refits found =
      refit(request.table, request.formula, request.model, chosen, at.get(), test.get());
  return Value()
      .with("terms", found.names)
      .with("skipped", found.skipped)
      .with("coefficients", drawn_value(found.coefficients))
      .with("predictions", drawn_value(found.predictions))
      .with("trainingErrors", found.training_errors)
      .with("testErrors", found.test_errors);
}

Value count_resample(Options& options) {
  const Index rows = options.whole("rows", 1, 10'000'000);
  const Index draw = options.whole("draw", 0, most_steps, 0);
  return bootstrap_counts(rows, options.seed(), draw);
}

Value split_error(Options& options) {
  const std::string mean = options.has("mean") ? options.text("mean") : RefitOptions().mean;
  const double noise = options.non_negative("noise");
  const OtherTable at(options, "at");
  const Request request(options);
  const BiasVariance found =
      bias_variance(request.table, request.formula, request.model, mean, noise, at.get());
  return Value()
      .with("means", found.means)
      .with("variances", found.variances)
      .with("biases", found.biases)
      .with("variance", found.variance)
      .with("biasSquared", found.bias_squared)
      .with("expectedError", found.expected_error)
      .with("effectiveDf", found.effective_df);
}

Value shrink(Options& options) {
  const auto chosen = options.read<ShrinkageOptions>();
  const OtherTable test(options, "test");
  return shrinkage_value(read_design(options, linear_regression), chosen, test.get());
}

Value trace_coordinates(Options& options) {
  const auto chosen = options.read<CoordinateOptions>();
  const Request request(options);
  return coordinate_trace_value(request.table, request.formula, request.model, chosen);
}

Value update_belief(Options& options) {
  const auto chosen = options.read<PosteriorOptions>();
  const OtherTable at(options, "at");
  return posterior_value(read_design(options, linear_regression), chosen, at.get());
}

}  // namespace

void expose_generalization() {
  expose("refit", refit_many);
  expose("bootstrapCounts", count_resample);
  expose("biasVariance", split_error);
  expose("shrinkage", shrink);
  expose("coordinateDescent", trace_coordinates);
  expose("posterior", update_belief);
}

}  // namespace linlab::bindings
