#include <limits>

#include "linlab/classify/softmax_regression.h"
#include "linlab/regression/glm.h"
#include "linlab/regression/least_squares.h"
#include "support.h"

namespace linlab::test {
namespace {

Report logistic(const Vector& x, const Vector& y, const GlmOptions& options = {}) {
  return fit_glm(Examples::from(x, y), binomial_family, Link::logit, options).report;
}

}  // namespace

TEST_CASE("separation is decided by the data, not by the size of a coefficient") {
  const double unit = GENERATE(1e-9, 1.0, 1e9);
  const Vector y{{0, 0, 0, 1, 1, 1}};
  const Report complete = logistic(unit * Vector{{1, 2, 3, 4, 5, 6}}, y);
  CHECK(complete.status == Status::no_finite_optimum);
  CHECK(complete.has_note("complete-separation"));

  const Report quasi = logistic(unit * Vector{{1, 2, 3, 3, 5, 6}}, y);
  CHECK(quasi.status == Status::no_finite_optimum);
  CHECK(quasi.has_note("quasi-separation"));

  CHECK(logistic(unit * Vector{{1, 2, 3.0001, 3, 5, 6}}, y).status == Status::converged);
}

TEST_CASE("a penalty restores a finite optimum") {
  const Examples data = drawn("sep", each_seed());
  CHECK(fit_softmax(data).report.status == Status::no_finite_optimum);
  CHECK(fit_softmax(data, 0.1).report.status == Status::converged);
}

TEST_CASE("a group whose counts are all zero has no finite Poisson fit") {
  const Examples data = Examples::from(Vector{{0, 0, 1, 1}}, Vector{{2, 5, 0, 0}});
  CHECK(fit_glm(data, poisson_family, Link::log).report.status == Status::no_finite_optimum);
}

TEST_CASE("an unfinished fit is not converged") {
  const Examples data = drawn("tumour");
  const Report report = logistic(data.features(), data.target, {.stopping = {.max_iterations = 1}});
  CHECK(report.status == Status::iteration_limit);
}

TEST_CASE("dependent columns are named, and no others") {
  Random random(each_seed());
  Matrix features = normal_matrix(random, 20, 4);
  features.col(3) = 1e6 * features.col(0) - 3e5 * features.col(2);
  const Report report = fit_least_squares(Examples::from(features, features.col(1))).report;
  CHECK(report.rank == 4);
  const auto note = std::ranges::find(report.notes, "rank-deficient", &Note::code);
  REQUIRE(note != report.notes.end());
  CHECK(note->columns == Indices{1, 3, 4});
}

TEST_CASE("a constant column is noted") {
  const Examples data = Examples::from(Vector{{2, 2, 2}}, Vector{{1, 2, 4}});
  CHECK(fit_least_squares(data).report.has_note("constant-column"));
}

TEST_CASE("invalid examples are refused by name") {
  const Vector x{{1, 2}};
  const Vector infinite{{1, std::numeric_limits<double>::infinity()}};
  const Examples negative = Examples::from(x, -x);
  CHECK(refusal([] { Examples::from(Matrix(0, 1), Vector()); }) == "no-rows");
  CHECK(refusal([&] { Examples::from(infinite, x); }) == "not-finite");
  CHECK(refusal([&] { Examples::from(x, x, true, -x); }) == "negative-weight");
  CHECK(refusal([&] { fit_glm(negative, poisson_family, Link::log); }) == "invalid-target");
  CHECK(refusal([&] { fit_softmax(Examples::from(x, Vector::Zero(2))); }) == "one-class");
}

}  // namespace linlab::test
