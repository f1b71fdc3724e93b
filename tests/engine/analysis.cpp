#include "linlab/linlab.h"
#include "support.h"

namespace linlab::test {
namespace {

Table three_points() {
  Table table;
  table.add("x", std::vector<double>{0, 1, 2});
  table.add("y", std::vector<double>{1, 2, 2});
  table.add("mean", std::vector<double>{0, 1, 0});
  return table;
}

}  // namespace

TEST_CASE("a table's line has the tests, intervals and influence that algebra gives") {
  // The total sum of squares is 2/3, of which the line leaves 1/6 on one degree of freedom.
  const Table table = three_points();
  const Fit line = fit(table, "y ~ x", Ols{});
  const NestedTest test = anova(fit(table, "y ~ 1", Ols{}), line);
  CHECK(std::abs(test.statistic.value_or(0) - 3) < 1e-12);
  CHECK(std::abs(test.p_value.value_or(0) - 1.0 / 3) < 1e-12);
  CHECK(distance(influence(line, table).leverage, Vector{{5, 2, 5}} / 6) < 1e-14);
  CHECK(distance(vif(line, table), Vector::Ones(1)) < 1e-14);

  // Half of Student's t with one degree of freedom lies within 1 of 0.
  const Prediction made =
      predict(line, table, {.interval = PredictOptions::Interval::observation, .level = 0.5});
  CHECK(std::abs(made.upper[1] - made.values[1] - std::sqrt((1 + 1.0 / 3) / 6)) < 1e-12);
}

TEST_CASE("a table's lasso, path and kernel ridge are those that algebra gives") {
  const Table table = three_points();
  CHECK(std::abs(fit(table, "y ~ x", Lasso{.l1 = 1}).coefficients[1] - 0.25) < 1e-14);
  const Path found = path(table, "y ~ x", Lasso{}, {.count = 3, .ratio = 0.25});
  CHECK(distance(found.penalties, Vector{{2, 1, 0.5}}) < 1e-14);
  CHECK(distance(found.coefficients.col(1), Vector{{0, 0.25, 0.375}}) < 1e-14);
  const KernelRidge affine{.kernel = {.kind = Kernel::Kind::polynomial, .degree = 1}};
  CHECK(distance(predict(fit(table, "y ~ x", affine), table).values, Vector{{0.8, 1.4, 2}}) <
        1e-14);
}

TEST_CASE("a fit's variance over the noise is its leverage, exactly and by refitting") {
  const Table table = three_points();
  const BiasVariance exact = bias_variance(table, "y ~ x", Ols{}, "mean", 1);
  CHECK(distance(exact.variances, Vector{{5, 2, 5}} / 6) < 1e-14);
  CHECK(distance(exact.biases, Vector{{1, -2, 1}} / 3) < 1e-14);
  const RefitOptions options{.resample = RefitOptions::Resample::noise, .draws = 1000, .noise = 1};
  CHECK(distance(refit(table, "y ~ x", Ols{}, options, &table).predictions.variances,
                 exact.variances) < 0.1);
}

}  // namespace linlab::test
