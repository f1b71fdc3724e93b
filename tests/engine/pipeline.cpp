#include <cmath>

#include "linlab/linlab.h"
#include "support.h"

namespace linlab::test {
namespace {

Table crops() {
  Table table;
  table.add("dose", std::vector<double>{0, 1, 2, 0, 1, 2});
  table.add("site", std::vector<std::string>{"a", "a", "a", "b", "b", "b"});
  table.add("yield", std::vector<double>{1, 2, 2, 2, 4, 5});
  return table;
}

Table two_clouds(std::uint64_t seed) {
  Random random(seed);
  std::vector<double> x(30);
  std::vector<double> bit(30);
  std::vector<double> y(30);
  for (Index i = 0; i < 30; ++i) {
    y[i] = double(i % 2);
    x[i] = random.normal(y[i]);
    bit[i] = x[i] > 0.5 ? 1 : 0;
  }
  Table table;
  table.add("x", x);
  table.add("bit", bit);
  table.add("y", y);
  return table;
}

Place place_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InvalidInput& error) {
    return error.place();
  }
  FAIL("it was accepted");
  return {};
}

}  // namespace

TEST_CASE("an interaction fits each site its own line") {
  // The lines are 7/6 + dose/2 and 13/6 + 3 dose/2.
  const Fit made = fit(crops(), "yield ~ dose * site", Ols{});
  CHECK(made.names == Names{"(intercept)", "dose", "site=b", "dose:site=b"});
  CHECK(distance(made.coefficients, Vector{{7.0 / 6, 0.5, 1, 1}}) < 1e-14);
  CHECK(std::abs(made.details["rss"].number() - 1.0 / 3) < 1e-14);

  Table fresh;
  fresh.add("site", std::vector<std::optional<std::string>>{"b", std::nullopt});
  fresh.add("dose", std::vector<double>{4, 4});
  const Prediction predicted = predict(made, fresh);
  CHECK(std::abs(predicted.values[0] - (13.0 / 6 + 6)) < 1e-14);
  CHECK(std::isnan(predicted.values[1]));
  CHECK(predicted.notes.at(0).rows == Indices{1});
}

TEST_CASE("names of columns give the fit of the matching formula") {
  const Ridge ridge{.lambda = 2, .inputs = {.standardize = true, .baselines = {{"site", "b"}}}};
  const Fit named = fit(crops(), {"yield", {"dose", "site"}}, ridge);
  CHECK(named.names.back() == "site=a");
  CHECK(named.coefficients == fit(crops(), "yield ~ .", ridge).coefficients);
}

TEST_CASE("every kind fits, predicts after a trip through plain data, and cross-validates") {
  const Table table = two_clouds(1);
  for (const std::string_view kind : split_list(kind_names())) {
    CAPTURE(kind);
    const Model model = model_from(Value().with("kind", std::string(kind)));
    const char* formula = kind == "naive-bayes" ? "y ~ bit" : "y ~ poly(x, 2)";
    const Fit made = fit(table, formula, model);
    const Value data = fit_value(made);
    Fit read;
    Fields fields(data, "fit");
    read.describe(fields);
    CHECK(predict(read, table).values == predict(made, table).values);
    CHECK(std::isfinite(cross_validate(table, formula, model, {.folds = Folds::of(2)}).loss));
  }
}

TEST_CASE("an option is checked in C++ as it is in plain data") {
  const auto option_of = [](const Model& model) {
    return place_of([&] { fit(two_clouds(1), "y ~ x", model); }).option;
  };
  CHECK(option_of(Ridge{.lambda = -1}) == "lambda");
  CHECK(option_of(Ols{.cutoff = 1e-3}) == "cutoff");
  CHECK(option_of(Svm{.kernel = {.gamma = 2}}) == "gamma");
  CHECK(option_of(Gda{.inputs = {.intercept = false}}) == "intercept");
  CHECK(option_of(Lwr{.inputs = {.weights = "x"}}) == "weights");
}

TEST_CASE("a solver's refusal names the table's own column and row") {
  Table table;
  table.add("count", std::vector<double>{NAN, 1, -1});
  const Place place =
      place_of([&] { fit(table, "count ~ 1", Glm{.family = FamilyKind::poisson}); });
  CHECK(place.column == "count");
  CHECK(place.row == 2);
  CHECK(place_of([&] { fit(table, "count ~ (1", Ols{}); }).position == 10);
}

TEST_CASE("levels sort by UTF-16 code unit, and numbers are named as they were typed") {
  CHECK(comes_before("Z", "a"));
  CHECK(comes_before("\U0001F600", "\uFF21"));
  CHECK(comes_before(10.0, "1"));
  CHECK(number_text(0.1) == "0.1");
  CHECK(number_text(-1234.005) == "-1234.005");
  CHECK(number_text(0.00025) == "0.00025");
  CHECK(number_text(3e-9) == "3e-9");
}

TEST_CASE("polynomials are orthonormal, and orthogonal to a constant, far from the origin") {
  Random random(each_seed());
  const Vector points = normal_vector(random, 40).array() + 1e4;
  const Matrix basis = Polynomials::on(points, 6).at(points);
  CHECK(distance(basis.transpose() * basis, Matrix::Identity(6, 6)) < 1e-10);
  CHECK(basis.colwise().sum().norm() < 1e-9);
}

TEST_CASE("leave-one-out by the hat matrix equals refitting") {
  const Table table = two_clouds(each_seed());
  const auto loss_of = [&](const Model& model) {
    return cross_validate(table, "y ~ x * bit", model, {.folds = Folds::leave_one_out()}).loss;
  };
  // A Gaussian GLM has the same objective, and no shortcut.
  CHECK(std::abs(loss_of(Ridge{.lambda = 2}) - loss_of(Glm{.lambda = 2})) < 1e-10);
}

TEST_CASE("a nested search holds out each row once") {
  Indices folds(30);
  for (Index i = 0; i < 30; ++i) folds[i] = i % 3;
  const Validation found =
      cross_validate(two_clouds(2), "y ~ .", Lasso{.inputs = {.standardize = true}},
                     {.folds = Folds::listed(folds),
                      .penalties = Vector{{1000, 1}},
                      .nested = ValidationOptions::Nested::best});
  CHECK(found.losses.allFinite());
  CHECK(found.nested.size() == 3);
  // The first penalty leaves only the mean, which the even folds keep at 1/2.
  CHECK(std::abs(found.scores[0].loss - 0.25) < 1e-12);
}

TEST_CASE("a mangled formula is fitted or refused, whatever its bytes") {
  const Table table = crops();
  Random random(each_seed());
  const std::string sound = "log(yield) ~ (. + poly(dose, 2, raw = T))^2 - `dose`/I(-2e1*dose) + 0";
  const std::string symbols = "+-*/:^(),`\"~=.%\\ 019";
  Index fitted = 0;
  for (int round = 0; round < 300; ++round) {
    std::string text = sound;
    for (Index edits = 1 + random.index(2); edits > 0; --edits) {
      const char byte = random.bernoulli(0.8) ? symbols[random.index(Index(symbols.size()))]
                                              : static_cast<char>(random.index(256));
      text.replace(random.index(Index(text.size())), random.index(4), random.index(2), byte);
    }
    const std::string ending = refusal([&] {
      const Fit made = fit(table, text, Ols{});
      CHECK(made.coefficients.allFinite());
    });
    if (ending == "accepted") ++fitted;
  }
  CHECK(fitted > 10);
}

}  // namespace linlab::test
