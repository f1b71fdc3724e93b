#include "linlab/data/features.h"
#include "linlab/family/special.h"
#include "linlab/regression/least_squares.h"
#include "linlab/regression/local.h"
#include "linlab/regression/robust.h"
#include "support.h"

namespace linlab::test {

TEST_CASE("every solver gives the line through three points that algebra does") {
  const auto solver = GENERATE(LeastSquaresSolver::refined, LeastSquaresSolver::normal_equations,
                               LeastSquaresSolver::qr, LeastSquaresSolver::svd);
  const LeastSquaresFit fit = fit_least_squares(drawn("trio"), {.solver = solver});
  CHECK(fit.report.status == Status::converged);
  CHECK(distance(fit.coefficients, Vector{{7.0 / 6, 0.5}}) < 1e-14);
  CHECK(std::abs(fit.rss - 1.0 / 6) < 1e-14);
  CHECK(std::abs(fit.inference.standard_errors[1].value_or(0) - std::sqrt(1.0 / 12)) < 1e-14);
}

TEST_CASE("a polynomial is recovered to the last digit under a large residual") {
  // The weights of an eighth difference are orthogonal to every polynomial of lower degree.
  const Vector difference{{1, -8, 28, -56, 70, -56, 28, -8, 1}};
  const Vector x = Vector::LinSpaced(21, 10, 30);
  Vector y = Vector::Zero(21);
  for (int power = 0; power <= 7; ++power) y = y.cwiseProduct(x).array() + 1;
  y.segment(static_cast<Index>(each_seed()), 9) += 1e6 * difference;
  Examples data = Examples::from(x, y);
  transform(data, 7, false);
  CHECK(distance(fit_least_squares(data).coefficients, Vector::Ones(8)) < 1e-13);
}

TEST_CASE("ridge balances the residuals against the slopes") {
  const Examples data = drawn("house", each_seed(), 30);
  Vector beta = fit_least_squares(data, {.lambda = 5}).coefficients;
  const Vector pull = data.design.transpose() * (data.target - data.design * beta);
  beta[0] = 0;
  CHECK(distance(pull, 5 * beta) < 1e-7);
}

TEST_CASE("the SVD gives the shortest of many exact fits") {
  const Examples data = Examples::from(Matrix{{1, 2}}, Vector{{5}}, false);
  const auto fit = fit_least_squares(data, {.solver = LeastSquaresSolver::svd});
  CHECK(distance(fit.coefficients, Vector{{1, 2}}) < 1e-14);
}

TEST_CASE("the least absolute loss is that of the best line through two points") {
  const Examples data = drawn("line", each_seed(), 11);
  const Vector x = data.design.col(1);
  const Vector& y = data.target;
  double least = 1e300;
  for (Index i = 0; i < 11; ++i) {
    for (Index j = 0; j < i; ++j) {
      const double slope = (y[i] - y[j]) / (x[i] - x[j]);
      least = std::fmin(least, (y.array() - y[i] - slope * (x.array() - x[i])).abs().sum());
    }
  }
  const Vector fitted = data.design * fit_least_absolute(data).coefficients;
  CHECK(std::abs((y - fitted).cwiseAbs().sum() - least) < 1e-8);
}

TEST_CASE("robust fits of a constant ignore a wild value") {
  const Examples data = Examples::from(Matrix(5, 0), Vector{{1, 2, 3, 4, 100}});
  CHECK(std::abs(fit_least_absolute(data).coefficients[0] - 3) < 1e-8);
  CHECK(std::abs(fit_huber(data, 1, 1).coefficients[0] - 3) < 1e-8);
  CHECK(std::abs(fit_student(data, 4, 1).coefficients[0] - 2.5) < 0.1);
}

TEST_CASE("a local line is exact on a line, where a local average is biased") {
  const Vector x{{0, 0.5, 1}};
  const double near = std::exp(-0.5);
  const double far = std::exp(-2);
  const double average = (0.5 * near + far) / (1 + near + far);
  CHECK(std::abs(LocalRegression(x, x, 0.5, 1).at(Vector{{0}}).value) < 1e-10);
  CHECK(std::abs(LocalRegression(x, x, 0.5, 0).at(Vector{{0}}).value - average) < 1e-14);
}

TEST_CASE("Student's t matches its closed forms for one and two degrees of freedom") {
  const double t = GENERATE(0.1, 1.0, 12.0, 1e4);
  const double cauchy = std::atan(1 / t) / std::atan(1) / 2;
  CHECK(std::abs(two_sided_tail(t, 1) / cauchy - 1) < 1e-12);
  CHECK(std::abs(two_sided_tail(t, 2) - (1 - t / std::sqrt(2 + t * t))) < 1e-13);
  CHECK(std::abs(critical_value(1 - cauchy, 1) / t - 1) < 1e-8);
}

}  // namespace linlab::test
