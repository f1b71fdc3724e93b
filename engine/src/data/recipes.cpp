#include "linlab/data/recipes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include "linlab/core/error.h"
#include "linlab/data/random.h"

// Links store seeds, so the order of the draws in a recipe is part of its definition.
namespace linlab {
namespace {

using Row = std::vector<double>;
using Names = std::vector<std::string>;
constexpr double full_turn = 2 * std::numbers::pi;

Sample from_rows(Names names, Index features, const std::vector<Row>& rows, Vector truth = {}) {
  Matrix table(count(rows), count(names));
  for (Index i = 0; i < table.rows(); ++i) {
    std::ranges::copy(rows[i], table.row(i).begin());
  }
  return {.names = std::move(names),
          .feature_count = features,
          .rows = std::move(table),
          .truth = std::move(truth)};
}

Row signed_point(double x1, double x2, double sign) { return {x1, x2, (sign + 1) / 2, sign}; }

Sample two_classes(const std::vector<Row>& rows) {
  return from_rows({"x1", "x2", "y", "s"}, 2, rows);
}

Sample curve(const std::vector<Row>& rows, Vector truth = {}) {
  return from_rows({"x", "y", "mean"}, 1, rows, std::move(truth));
}

double alternating_sign(Index row) { return row % 2 == 0 ? 1 : -1; }

Names numbered(const std::string& prefix, Index size) {
  Names names;
  for (Index j = 1; j <= size; ++j) names.push_back(prefix + std::to_string(j));
  return names;
}

Sample trio(const RecipeOptions& /*options*/, Random& /*random*/) {
  return from_rows({"x", "y"}, 1, {{0, 1}, {1, 2}, {2, 2}});
}

Sample four(const RecipeOptions& /*options*/, Random& /*random*/) {
  return two_classes({signed_point(1, 1, 1), signed_point(2, 1, 1), signed_point(-1, -1, -1),
                      signed_point(0, -1, -1)});
}

Sample exclusive_or(const RecipeOptions& /*options*/, Random& /*random*/) {
  return two_classes({signed_point(1, 1, 1), signed_point(1, -1, -1), signed_point(-1, -1, 1),
                      signed_point(-1, 1, -1)});
}

Sample diamonds(const RecipeOptions& /*options*/, Random& /*random*/) {
  std::vector<Row> rows;
  for (const double radius : {1.0, 2.0}) {
    const double sign = radius == 1 ? -1 : 1;
    for (const double side : {radius, -radius}) {
      rows.push_back(signed_point(side, 0, sign));
      rows.push_back(signed_point(0, side, sign));
    }
  }
  return two_classes(rows);
}

Sample house(const RecipeOptions& options, Random& random) {
  std::vector<Row> rows(options.size.value_or(200));
  for (Row& row : rows) {
    const double area = random.uniform(800, 4000);
    const double rooms = random.normal(area / 700, options.spread.value_or(0.65));
    const double bedrooms = std::clamp(std::round(rooms), 1.0, 6.0);
    const double mean = 50 + 0.12 * area + 10 * bedrooms;
    row = {area, bedrooms, random.normal(mean, options.noise.value_or(40)), mean};
  }
  return from_rows({"area", "bedrooms", "price", "mean"}, 2, rows, Vector{{50, 0.12, 10}});
}

Sample sine(const RecipeOptions& options, Random& random) {
  std::vector<Row> rows(options.size.value_or(50));
  for (Row& row : rows) {
    const double x = random.uniform();
    const double mean = std::sin(full_turn * x);
    row = {x, random.normal(mean, options.noise.value_or(0.3)), mean};
  }
  return curve(rows);
}

Sample wave(const RecipeOptions& options, Random& random) {
  std::vector<Row> rows(options.size.value_or(100));
  for (Row& row : rows) {
    const double x = random.uniform(-1, 1);
    const double mean = std::sin(3 * x);
    row = {x, random.normal(mean, options.noise.value_or(0.1)), mean};
  }
  return curve(rows);
}

Sample line(const RecipeOptions& options, Random& random) {
  const Index clean = options.size.value_or(50);
  std::vector<Row> rows(clean + options.extra.value_or(0));
  for (Index i = 0; i < count(rows); ++i) {
    const double x = random.uniform(i < clean ? 0 : 0.9, 1);
    const double mean = 2 + 3 * x;
    const double y = random.normal(mean, options.noise.value_or(0.5));
    rows[i] = {x, i < clean ? y : y - 10, mean};
  }
  return curve(rows, Vector{{2, 3}});
}

Sample waits(const RecipeOptions& options, Random& random) {
  std::vector<Row> rows(options.size.value_or(300));
  for (Row& row : rows) {
    const double x = random.uniform(0, 2);
    const double mean = std::exp(0.5 + 0.8 * x);
    row = {x, -mean * std::log(random.uniform()), mean};
  }
  return curve(rows, Vector{{0.5, 0.8}});
}

Sample visits(const RecipeOptions& options, Random& random) {
  std::vector<Row> rows(options.size.value_or(300));
  for (Row& row : rows) {
    const double budget = random.uniform(0, 2.5);
    const double weekend = random.bernoulli(2.0 / 7) ? 1 : 0;
    const double mean = std::exp(0.3 + 1.1 * budget - 0.7 * weekend);
    row = {budget, weekend, random.poisson(mean), mean};
  }
  return from_rows({"budget", "weekend", "visits", "mean"}, 2, rows, Vector{{0.3, 1.1, -0.7}});
}

Sample wide(const RecipeOptions& options, Random& random) {
  constexpr Index features = 30;
  Vector truth(features);
  Random first_draw(options.seed);
  for (double& weight : truth) weight = (options.draw == 0 ? random : first_draw).normal();
  std::vector<Row> rows(options.size.value_or(10));
  for (Row& row : rows) {
    double y = 0;
    for (const double weight : truth) y += weight * row.emplace_back(random.normal());
    row.push_back(y);
  }
  Names names = numbered("x", features);
  names.emplace_back("y");
  return from_rows(names, features, rows, truth);
}

Sample grid(const RecipeOptions& options, Random& random) {
  std::vector<Row> rows(options.size.value_or(20));
  for (Index i = 0; i < count(rows); ++i) {
    const double x = (double(i) + 0.5) / double(count(rows));
    const double mean = std::sin(full_turn * x);
    rows[i] = {x, random.normal(mean, options.noise.value_or(0.3)), mean};
  }
  return curve(rows);
}

Sample fan(const RecipeOptions& options, Random& random) {
  const double opening = options.spread.value_or(1);
  require_option(opening <= 1, "spread", "it must be from 0 to 1");
  std::vector<Row> rows(options.size.value_or(200));
  for (Row& row : rows) {
    const double x = random.normal();
    const double noise = options.noise.value_or(1) * (1 - opening + opening * std::abs(x));
    row = {x, random.normal(1 + 2 * x, noise), 1 + 2 * x};
  }
  return curve(rows, Vector{{1, 2}});
}

Sample groups(const RecipeOptions& options, Random& random) {
  std::vector<Row> rows(options.size.value_or(150));
  for (Index i = 0; i < count(rows); ++i) {
    const auto group = static_cast<double>(i % 3);
    const double x = random.normal(2 * group, options.spread.value_or(0.7));
    const double mean = 5 * group - x;
    rows[i] = {x, group, random.normal(mean, options.noise.value_or(0.7)), mean};
  }
  return from_rows({"x", "g", "y", "mean"}, 2, rows, Vector{{0, -1, 5}});
}

/// A linear truth without an intercept, on standard normal features whose correlation is
/// `correlation` to the power of their distance.
Sample normal_features(const RecipeOptions& options, Random& random, const Vector& truth,
                       Index size, double noise, double correlation = 0) {
  const Index features = truth.size();
  size = options.size.value_or(size);
  correlation = options.spread.value_or(correlation);
  require_option(correlation <= 1, "spread", "a correlation is at most 1");
  require_within_limit(double(size) * double(features) <= most_cells, "n",
                       "a sample has at most 20 million cells");
  const double fresh = std::sqrt(1 - correlation * correlation);
  Sample sample{numbered("x", features), features, Matrix(size, features + 2), truth};
  sample.names.insert(sample.names.end(), {"y", "mean"});
  for (Index i = 0; i < size; ++i) {
    double x = 0;
    double mean = 0;
    for (Index j = 0; j < features; ++j) {
      x = sample.rows(i, j) = random.normal(correlation * x, j == 0 ? 1 : fresh);
      mean += truth[j] * x;
    }
    sample.rows(i, features) = random.normal(mean, options.noise.value_or(noise));
    sample.rows(i, features + 1) = mean;
  }
  return sample;
}

Sample pair(const RecipeOptions& options, Random& random) {
  return normal_features(options, random, Vector{{1, 0.5}}, 30, 1, 0.9);
}

Sample ten(const RecipeOptions& options, Random& random) {
  return normal_features(options, random, Vector::Constant(10, 0.5), 30, 1);
}

Sample hundred(const RecipeOptions& options, Random& random) {
  return normal_features(options, random, Vector::Constant(100, 0.1), 40, 0.2);
}

Sample sparse(const RecipeOptions& options, Random& random) {
  Vector truth = Vector::Zero(30);
  Index j = -6;
  for (const double weight : {3.0, -2.0, 1.5, -1.5, 1.0}) truth[j += 6] = weight;
  return normal_features(options, random, truth, 60, 1, 0.5);
}

Sample dense(const RecipeOptions& options, Random& random) {
  Random of_truth(options.seed, std::numeric_limits<std::uint64_t>::max());
  Vector truth(30);
  for (double& weight : truth) weight = of_truth.normal(0, std::sqrt(1.0 / 30));
  return normal_features(options, random, truth, 40, 1);
}

Sample unrelated(const RecipeOptions& options, Random& random) {
  Sample sample = normal_features(options, random, Vector::Zero(1000), 50, 0);
  for (Index i = 0; i < sample.rows.rows(); ++i) {
    sample.rows(i, sample.feature_count) = alternating_sign(i);
  }
  return sample;
}

// F. J. Anscombe (1973), "Graphs in statistical analysis". The targets are in hundredths.
Sample anscombe(const RecipeOptions& options, Random& /*random*/) {
  using Eleven = std::array<short, 11>;
  static constexpr Eleven xs{10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5};
  static constexpr std::array<Eleven, 4> ys{{
      {804, 695, 758, 881, 833, 996, 724, 426, 1084, 482, 568},
      {914, 814, 874, 877, 926, 810, 613, 310, 913, 726, 474},
      {746, 677, 1274, 711, 781, 884, 608, 539, 815, 642, 573},
      {658, 576, 771, 884, 847, 704, 525, 1250, 556, 791, 689},
  }};
  const Index set = options.extra.value_or(0);
  require_option(set < 4, "extra", "Anscombe's sets are 0 to 3");
  std::vector<Row> rows(xs.size());
  for (Index i = 0; i < count(rows); ++i) {
    const double stacked = i == 7 ? 19 : 8;
    rows[i] = {set == 3 ? stacked : xs[i], ys[set][i] / 100.0};
  }
  return from_rows({"x", "y"}, 1, rows);
}

Sample tumour(const RecipeOptions& options, Random& random) {
  const Index ordinary = options.size.value_or(60);
  std::vector<Row> rows(ordinary + options.extra.value_or(0));
  for (Index i = 0; i < count(rows); ++i) {
    const double sign = i < ordinary ? alternating_sign(i) : 1;
    const double size = i < ordinary ? random.normal(3 + sign, options.noise.value_or(0.8))
                                     : random.uniform(15, 20);
    rows[i] = {size, (sign + 1) / 2, sign};
  }
  return from_rows({"x", "y", "s"}, 1, rows);
}

Row gaussian_point(double sign, double centre, double noise, Random& random) {
  const double x1 = random.normal(sign * centre, noise);
  return signed_point(x1, random.normal(sign * centre, noise), sign);
}

Sample blobs(const RecipeOptions& options, Random& random) {
  std::vector<Row> rows(options.size.value_or(200));
  for (Index i = 0; i < count(rows); ++i) {
    rows[i] = gaussian_point(alternating_sign(i), options.spread.value_or(0.8),
                             options.noise.value_or(1), random);
  }
  return two_classes(rows);
}

Sample separated(const RecipeOptions& options, Random& random) {
  std::vector<Row> rows;
  while (count(rows) < options.size.value_or(40)) {
    const double sign = alternating_sign(count(rows));
    const Row row = gaussian_point(sign, 1.5, 1, random);
    if (sign * (row[0] + row[1]) >= 0.5) rows.push_back(row);
  }
  return two_classes(rows);
}

Sample thin(const RecipeOptions& options, Random& random) {
  const double gap = options.spread.value_or(0.2);
  require_option(gap <= 2, "spread", "a gap above 2 leaves no room for the points");
  std::vector<Row> rows;
  while (count(rows) < options.size.value_or(40)) {
    const double x1 = random.uniform(-2, 2);
    const double x2 = random.uniform(-2, 2);
    const double side = x1 + x2 - 0.5;
    if (std::abs(side) >= gap) rows.push_back(signed_point(x1, x2, side > 0 ? 1 : -1));
  }
  return two_classes(rows);
}

Sample rings(const RecipeOptions& options, Random& random) {
  std::vector<Row> rows(options.size.value_or(100));
  for (Index i = 0; i < count(rows); ++i) {
    const double sign = alternating_sign(i);
    const double angle = random.uniform(0, full_turn);
    const double radius = random.normal(sign > 0 ? 2 : 1, options.noise.value_or(0.1));
    rows[i] = signed_point(radius * std::cos(angle), radius * std::sin(angle), sign);
  }
  return two_classes(rows);
}

Sample triad(const RecipeOptions& options, Random& random) {
  const double radius = options.spread.value_or(1.7);
  const double noise = options.noise.value_or(1);
  std::vector<Row> rows(options.size.value_or(300));
  for (Index i = 0; i < count(rows); ++i) {
    const auto label = static_cast<double>(i % 3);
    const double angle = full_turn * (0.25 + label / 3);
    const double x1 = random.normal(radius * std::cos(angle), noise);
    rows[i] = {x1, random.normal(radius * std::sin(angle), noise), label};
  }
  return from_rows({"x1", "x2", "y"}, 2, rows);
}

Sample messages(const RecipeOptions& options, Random& random) {
  constexpr Index words = 20;
  std::vector<Row> rows(options.size.value_or(20));
  for (Index i = 0; i < count(rows); ++i) {
    const bool positive = alternating_sign(i) > 0;
    for (Index j = 0; j < words; ++j) {
      const bool typical = (j < words / 2) == positive;
      rows[i].push_back(random.bernoulli(typical ? 0.3 : 0.1) ? 1 : 0);
    }
    rows[i].push_back(positive ? 1 : 0);
  }
  Names names = numbered("word", words);
  names.emplace_back("y");
  return from_rows(names, words, rows);
}

struct Recipe {
  std::string_view name;
  Sample (*make)(const RecipeOptions&, Random&);
};

constexpr auto recipes = std::to_array<Recipe>({
    {"trio", trio},         {"four", four},     {"xor", exclusive_or}, {"diamonds", diamonds},
    {"house", house},       {"sine", sine},     {"wave", wave},        {"line", line},
    {"waits", waits},       {"visits", visits}, {"wide", wide},        {"grid", grid},
    {"fan", fan},           {"groups", groups}, {"pair", pair},        {"ten", ten},
    {"hundred", hundred},   {"sparse", sparse}, {"dense", dense},      {"unrelated", unrelated},
    {"anscombe", anscombe}, {"tumour", tumour}, {"blobs", blobs},      {"sep", separated},
    {"thin", thin},         {"rings", rings},   {"triad", triad},      {"messages", messages},
});

}  // namespace

Sample make_sample(std::string_view recipe, const RecipeOptions& options) {
  const auto found = std::ranges::find(recipes, recipe, &Recipe::name);
  require_option(found != recipes.end(), "recipe", "there is no recipe of this name");
  require_within_limit(options.size.value_or(0) + options.extra.value_or(0) <= 500'000, "n",
                       "a sample has at most 500,000 rows");
  Random random(options.seed, options.draw);
  return found->make(options, random);
}

}  // namespace linlab
