#include "linlab/resample/refit.h"

#include "linlab/data/random.h"
#include "linlab/resample/learner.h"

namespace linlab {
namespace {

// snippet: bootstrap
/// As many rows as there are, each chosen from them all: some come twice, and some not at all.
Indices bootstrap_rows(Index rows, std::uint64_t seed, Index draw) {
  Random random(seed, draw + 1);
  Indices chosen(rows);
  for (Index& row : chosen) row = random.index(rows);
  return chosen;
}
// end snippet

Examples with_new_noise(Examples examples, const Vector& means, const RefitOptions& options,
                        Index draw) {
  Random random(options.seed, draw + 1);
  for (Index i = 0; i < examples.rows(); ++i) {
    const double weight = examples.weights[i];
    const double deviation = weight > 0 ? options.noise.value_or(0) / std::sqrt(weight) : 0;
    examples.target[i] = random.normal(means[i], deviation);
  }
  return examples;
}

// Draw 0 of a recipe is left for the table, or for a test.
Examples fresh_sample(const Design& design, const RefitOptions& options, Index draw) {
  const Sample sample =
      make_sample(options.recipe, {.seed = options.seed,
                                   .draw = std::uint64_t(draw) + 1,
                                   .size = options.size.value_or(design.rows.total),
                                   .noise = options.noise,
                                   .spread = options.spread});
  Table table;
  for (Index j = 0; j < count(sample.names); ++j) {
    const double* cells = sample.rows.col(j).data();
    table.add(sample.names[j], std::vector<double>(cells, cells + sample.rows.rows()));
  }
  return design_of(design.terms, table).examples;
}

/// Keeps the first `size` draws, and describes them.
void summarize_draws(Drawn& drawn, Index size) {
  drawn.draws = Matrix(drawn.draws.topRows(size));
  drawn.means = drawn.variances = Vector(drawn.draws.cols());
  for (Index j = 0; j < drawn.draws.cols(); ++j) {
    drawn.means[j] = drawn.draws.col(j).mean();
    drawn.variances[j] = (drawn.draws.col(j).array() - drawn.means[j]).square().mean();
  }
}

/// Empty if a resample has lost what the fit needs, such as one of two classes.
std::optional<Estimate> try_fit(Learner& learner, const Examples& examples, bool is_same_design) {
  try {
    Estimate found = learner.fit(examples, is_same_design);
    if (found.report.status == Status::converged) return found;
    return std::nullopt;
  } catch (const InvalidInput&) {
    return std::nullopt;
  }
}

}  // namespace

void RefitOptions::describe(Fields& fields) {
  static constexpr Range draw_counts = whole_numbers(1, 100'000);
  static constexpr Range sizes = whole_numbers(1, 500'000);
  fields.choice("resample", resample, "rows, noise, recipe");
  fields.whole("draws", draws, draw_counts);
  fields.whole("firstDraw", first_draw, step_counts);
  fields.seed(seed);
  const bool has_noise = resample == Resample::noise;
  const bool has_recipe = resample == Resample::recipe;
  fields.only_if(has_noise, "when the noise is resampled").text("mean", mean);
  fields.only_if(has_noise || has_recipe, "with new noise").number("noise", noise, non_negative);
  const char* needs = "when a recipe is resampled";
  fields.only_if(has_recipe, needs).text("recipe", recipe);
  fields.only_if(has_recipe, needs).whole("n", size, sizes);
  fields.only_if(has_recipe, needs).number("spread", spread, non_negative);
}

Vector bootstrap_counts(Index rows, std::uint64_t seed, Index draw) {
  Vector counts = Vector::Zero(rows);
  for (const Index row : bootstrap_rows(rows, seed, draw)) ++counts[row];
  return counts;
}

Refits refit(const Table& table, const Formula& formula, const Model& model,
             const RefitOptions& options, const Table* at, const Table* test) {
  using enum RefitOptions::Resample;
  require_option(traits_of(model).target != Traits::Target::label, "kind",
                 "refits need a model of a number or a probability");
  const bool has_new_noise = options.resample == noise;
  require_option(options.noise || !has_new_noise, "noise", "it is required");
  const Design design = make_design(table, formula, model);
  const Examples& original = design.examples;
  const Vector means = has_new_noise ? complete_cells(table, options.mean, design.rows) : Vector();
  const Probe probe = at != nullptr ? Probe::at(design.terms, *at) : Probe();
  const Probe tested = test != nullptr ? Probe::test(design.terms, *test) : Probe();
  const double cells = double(options.size.value_or(original.rows()) + tested.features.rows()) *
                       double(original.columns());
  const auto kept = double(probe.features.rows() + original.columns());
  require_within_limit(options.draws * cells <= 2e8 && options.draws * kept <= 5e6, "draws",
                       "one call reads at most 200 million cells, and returns 5 million");

  Learner learner(model);
  Estimate whole;
  design.run([&] { whole = learner.fit(original, false); });
  Refits found{.names = design.terms.names(),
               .coefficients = {Matrix(options.draws, whole.coefficients.size())},
               .predictions = {Matrix(options.draws, probe.features.rows())},
               .training_errors = Vector(options.draws),
               .test_errors = Vector(options.draws)};

  // snippet: refit
  Index size = 0;
  for (Index draw = options.first_draw; draw < options.first_draw + options.draws; ++draw) {
    const Examples drawn =
        options.resample == rows
            ? original.subset(bootstrap_rows(original.rows(), options.seed, draw))
        : has_new_noise ? with_new_noise(original, means, options, draw)
                        : fresh_sample(design, options, draw);
    const std::optional<Estimate> fit = try_fit(learner, drawn, has_new_noise);
    if (!fit || (options.resample == rows && fit->report.rank < whole.report.rank) ||
        fit->coefficients.size() != whole.coefficients.size()) {
      found.skipped.push_back(draw);
      continue;
    }
    found.coefficients.draws.row(size) = fit->coefficients;
    if (at != nullptr) found.predictions.draws.row(size) = probe.values(fit->rule);
    if (test != nullptr) found.test_errors[size] = tested.mean_squared_error(fit->rule);
    const Vector misses = Probe{drawn.features(), drawn.offset}.values(fit->rule) - drawn.target;
    found.training_errors[size++] = drawn.weights.dot(misses.cwiseAbs2()) / drawn.weights.sum();
  }
  // end snippet

  if (size == 0) refuse("no-rows", "draws", "the model has no fit to any of them");
  summarize_draws(found.coefficients, size);
  summarize_draws(found.predictions, size);
  found.training_errors.conservativeResize(size);
  found.test_errors.conservativeResize(test != nullptr ? size : 0);
  return found;
}

}  // namespace linlab
