#include "linlab/loss/linear_objective.h"
#include "linlab/optim/driver.h"
#include "linlab/optim/gradient_descent.h"
#include "linlab/optim/newton.h"
#include "linlab/optim/spectrum.h"
#include "support.h"

namespace linlab::test {

TEST_CASE("gradient descent follows its closed form, and diverges past the limit") {
  const Examples data = drawn("line", each_seed(), 20);
  const LinearObjective objective(data, squared_loss());
  const Vector start{{1, -2}};
  const double limit = spectrum(objective.hessian(start, Curvature::observed)).step_limit;

  GradientDescent stable(objective, start, {.initial = 0.9 * limit});
  CHECK(Driver(stable).advance(25) == Status::iteration_limit);
  const Vector forecast = QuadraticDescent(objective, start, 0.9 * limit).coefficients(25);
  CHECK(distance(stable.current().coefficients, forecast) < 1e-11);

  GradientDescent unstable(objective, start, {.initial = 1.5 * limit});
  CHECK(Driver(unstable).advance(10'000) == Status::diverged);
  CHECK(unstable.current().coefficients.allFinite());
}

TEST_CASE("Newton's step on a fair coin is theta - sinh(theta), and a line search tames it") {
  const Examples coin = Examples::from(Matrix(2, 0), Vector{{0, 1}});
  const LinearObjective objective(coin, logistic_loss());
  Newton pure(objective, Vector{{3}}, {.line_search = false});
  pure.step();
  CHECK(std::abs(pure.current().coefficients[0] - (3 - std::sinh(3))) < 1e-12);

  Newton damped(objective, Vector{{3}}, {.gradient_tolerance = 1e-12});
  CHECK(Driver(damped).advance(20) == Status::converged);
  CHECK(std::abs(damped.current().coefficients[0]) < 1e-11);
}

TEST_CASE("reweighted least squares takes Newton's steps on a canonical link") {
  const Examples data = drawn("blobs", each_seed(), 40);
  const LinearObjective objective(data, logistic_loss());
  Newton newton(objective, Vector::Zero(3), {.line_search = false});
  ReweightedLeastSquares reweighted(objective, Vector::Zero(3), 0);
  for (int step = 0; step < 3; ++step) {
    newton.step();
    reweighted.step();
    CHECK(distance(reweighted.current().coefficients, newton.current().coefficients) < 1e-10);
  }
}

TEST_CASE("a stochastic run that is stopped and resumed ends where an unbroken one does") {
  const auto seed = each_seed();
  const Examples data = drawn("blobs", seed, 20);
  const LinearObjective objective(data, logistic_loss(), {.scale = 0.05});
  const auto run = [&](const Vector& start, Index first, Index steps) {
    const ExampleOrder order(20, ExampleOrder::Kind::shuffled, seed);
    StochasticDescent descent(objective, start, {.initial = 0.5, .power = 0.6}, order, 3, first);
    Driver(descent).advance(steps);
    return descent.record().iterate.coefficients;
  };
  CHECK(distance(run(run(Vector::Zero(3), 0, 17), 17, 23), run(Vector::Zero(3), 0, 40)) == 0);
}

TEST_CASE("a thinned trace keeps the first step, the last and the powers of ten") {
  const Examples data = drawn("four");
  const LinearObjective objective(data, logistic_loss());
  GradientDescent descent(objective, Vector::Zero(3), {.initial = 0.1});
  Driver driver(descent, {.per_decade = 1});
  driver.advance(1500);
  Indices steps;
  for (const auto& entry : driver.trace()) steps.push_back(entry.step);
  CHECK(steps == Indices{0, 1, 10, 100, 1000, 1500});
}

}  // namespace linlab::test
