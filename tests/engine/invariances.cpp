#include <functional>

#include "linlab/classify/softmax_regression.h"
#include "linlab/regression/glm.h"
#include "linlab/regression/least_squares.h"
#include "linlab/regression/robust.h"
#include "support.h"

namespace linlab::test {
namespace {

/// A model, with a recipe that it suits. Its coefficients come in rows.
struct Subject {
  std::string name;
  std::string recipe;
  std::function<Matrix(const Examples&)> fit;
};

Subject glm(const std::string& recipe, const Family& family, Link link) {
  return {"glm", recipe, [&family, link](const Examples& data) -> Matrix {
            return fit_glm(data, family, link).coefficients.transpose();
          }};
}

std::vector<Subject> subjects() {
  return {
      {"least squares", "house",
       [](const Examples& data) -> Matrix {
         return fit_least_squares(data).coefficients.transpose();
       }},
      {"huber", "line",
       [](const Examples& data) -> Matrix {
         return fit_huber(data, 1.345, 0.3).coefficients.transpose();
       }},
      {"softmax", "triad", [](const Examples& data) { return fit_softmax(data).coefficients; }},
      glm("blobs", binomial_family, Link::logit),
      glm("blobs", binomial_family, Link::probit),
      glm("visits", poisson_family, Link::log),
      glm("waits", gamma_family, Link::log),
  };
}

}  // namespace

TEST_CASE("the order of the rows does not matter") {
  const auto seed = each_seed();
  for (const auto& [name, recipe, fit] : subjects()) {
    CAPTURE(name, recipe);
    const Examples data = drawn(recipe, seed, 60);
    CHECK(distance(fit(data.subset(Random(seed).permutation(60))), fit(data)) < 1e-7);
  }
}

TEST_CASE("a change of units divides a coefficient by the same factor") {
  const auto seed = each_seed();
  const double factor = std::pow(10, Random(seed).uniform(-12, 12));
  for (const auto& [name, recipe, fit] : subjects()) {
    CAPTURE(name, recipe, factor);
    const Examples data = drawn(recipe, seed, 60);
    Matrix features = data.features();
    features.col(0) *= factor;
    Matrix rescaled = fit(Examples::from(features, data.target));
    rescaled.col(1) *= factor;
    CHECK(distance(rescaled, fit(data)) < 1e-7);
  }
}

TEST_CASE("an integer weight stands for repeated rows") {
  const auto seed = each_seed();
  Random random(seed);
  Vector weights(60);
  Indices repeated;
  for (Index i = 0; i < 60; ++i) {
    const Index copies = random.index(4);
    weights[i] = static_cast<double>(copies);
    repeated.insert(repeated.end(), copies, i);
  }
  for (const auto& [name, recipe, fit] : subjects()) {
    CAPTURE(name, recipe);
    const Examples data = drawn(recipe, seed, 60);
    const Examples weighted = Examples::from(data.features(), data.target, true, weights);
    CHECK(distance(fit(weighted), fit(data.subset(repeated))) < 1e-7);
  }
}

TEST_CASE("a softmax of two classes is logistic regression") {
  const Examples data = drawn("blobs", each_seed(), 60);
  const Matrix rows = fit_softmax(data).coefficients;
  const Vector logistic = fit_glm(data, binomial_family, Link::logit).coefficients;
  CHECK(distance((rows.row(1) - rows.row(0)).transpose(), logistic) < 1e-8);
}

}  // namespace linlab::test
