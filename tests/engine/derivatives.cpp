#include "linlab/loss/linear_objective.h"
#include "linlab/loss/softmax.h"
#include "support.h"

namespace linlab::test {
namespace {

void check_against_differences(const Objective& objective, const Vector& at) {
  constexpr double h = 1e-6;
  const Index size = at.size();
  Vector gradient(size);
  Matrix hessian(size, size);
  for (Index j = 0; j < size; ++j) {
    const Iterate above = objective.evaluate(at + h * Vector::Unit(size, j));
    const Iterate below = objective.evaluate(at - h * Vector::Unit(size, j));
    gradient[j] = (above.value - below.value) / (2 * h);
    hessian.col(j) = (above.gradient - below.gradient) / (2 * h);
  }
  CHECK(distance(objective.evaluate(at).gradient, gradient) < 1e-6);
  CHECK(distance(objective.hessian(at, Curvature::observed), hessian) < 1e-5);
}

Combination penalized(Index size) {
  return {.scale = 0.1, .penalty = 0.3 * Matrix::Identity(size, size)};
}

}  // namespace

TEST_CASE("regression and margin losses match finite differences") {
  Random random(each_seed());
  const Vector weights = normal_vector(random, 12).cwiseAbs();
  const Examples data = Examples::from(normal_matrix(random, 12, 2), normal_vector(random, 12),
                                       true, weights, normal_vector(random, 12));
  for (const Loss& loss : {squared_loss(), absolute_loss(), huber_loss(0.7), student_loss(4, 0.5),
                           logistic_loss(), hinge_loss(), squared_hinge_loss(), perceptron_loss(),
                           squared_margin_loss(), exponential_loss()}) {
    check_against_differences(LinearObjective(data, loss, penalized(3)), normal_vector(random, 3));
  }
}

TEST_CASE("every family and link matches finite differences") {
  Random random(each_seed());
  const Vector target = 0.5 + 0.4 * normal_vector(random, 12).array().sin();
  const Examples data = Examples::from(0.03 * normal_matrix(random, 12, 2), target);
  for (const Family* family :
       {&gaussian_family, &binomial_family, &poisson_family, &gamma_family}) {
    for (const Link link : {Link::identity, Link::log, Link::sqrt, Link::inverse, Link::logit,
                            Link::probit, Link::cloglog}) {
      const Vector at{{score_of(link, 0.4), 0.5, -0.5}};
      check_against_differences(LinearObjective(data, likelihood_loss(*family, link)), at);
    }
  }
}

TEST_CASE("the softmax objective matches finite differences") {
  const auto seed = each_seed();
  Random random(seed);
  const Examples data = drawn("triad", seed, 15);
  check_against_differences(SoftmaxObjective(data, 3, penalized(9)), normal_vector(random, 9));
}

TEST_CASE("single-example gradients average to the gradient") {
  const Examples data = drawn("blobs", each_seed(), 10);
  const LinearObjective objective(data, logistic_loss(), penalized(3));
  const Vector at{{0.2, -1, 0.5}};
  Vector mean = Vector::Zero(3);
  for (Index i = 0; i < 10; ++i) mean += objective.batch_gradient(at, {i}) / 10;
  CHECK(distance(mean, objective.evaluate(at).gradient) < 1e-13);
}

TEST_CASE("the log-partition's derivatives are the mean and the variance") {
  constexpr double h = 1e-4;
  for (const Family* family :
       {&gaussian_family, &binomial_family, &poisson_family, &gamma_family}) {
    const auto a = [&](double eta) { return family->cumulants(eta).log_partition; };
    const Cumulants at = family->cumulants(-0.8);
    CHECK(std::abs((a(-0.8 + h) - a(-0.8 - h)) / (2 * h) - at.mean) < 1e-6);
    CHECK(std::abs((a(-0.8 + h) - 2 * a(-0.8) + a(-0.8 - h)) / (h * h) - at.variance) < 1e-5);
  }
}

}  // namespace linlab::test
