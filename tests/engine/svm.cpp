#include "linlab/svm/svm.h"

#include <limits>

#include "support.h"

namespace linlab::test {

TEST_CASE("an SVM satisfies the KKT conditions") {
  const Examples data = drawn("blobs", each_seed(), 30);
  const auto kind = GENERATE(Kernel::Kind::linear, Kernel::Kind::polynomial, Kernel::Kind::rbf);
  const double cost = GENERATE(0.1, 5.0);
  const SvmFit fit = fit_svm(data, {.kernel = {.kind = kind, .gamma = 0.5}, .cost = cost});
  REQUIRE(fit.report.status == Status::converged);

  const Vector& multipliers = fit.last().smo.multipliers;
  const Vector margins = fit.expansion.scores(data.features()).cwiseProduct(data.signs());
  CHECK(std::abs(multipliers.dot(data.signs())) < 1e-10);
  CHECK(multipliers.minCoeff() >= 0);
  CHECK(multipliers.maxCoeff() <= cost);
  for (Index i = 0; i < data.rows(); ++i) {
    if (multipliers[i] < cost) CHECK(margins[i] > 1 - 1e-5);
    if (multipliers[i] > 0) CHECK(margins[i] < 1 + 1e-5);
  }
  CHECK(std::abs(fit.report.duality_gap.value_or(1)) < 1e-4);
}

TEST_CASE("every step of SMO raises the dual") {
  const SvmFit fit = fit_svm(drawn("blobs", each_seed(), 20), {.thinning = Thinning{.every = 1}});
  REQUIRE(fit.trace.size() > 2);
  for (std::size_t k = 1; k < fit.trace.size(); ++k) {
    CHECK(fit.trace[k].smo.dual > fit.trace[k - 1].smo.dual - 1e-12);
  }
}

TEST_CASE("the hard margin bisects the nearest pair, or is reported not to exist") {
  const SvmOptions hard{.cost = std::numeric_limits<double>::infinity()};
  const SvmFit fit = fit_svm(drawn("four"), hard);
  const Vector coefficients = fit.last().coefficients.value_or(Vector::Zero(3));
  CHECK(distance(coefficients, Vector{{-0.2, 0.4, 0.8}}) < 1e-9);
  CHECK(fit.support == Indices{0, 3});

  const Report impossible = fit_svm(drawn("xor"), hard).report;
  CHECK(impossible.status != Status::converged);
  CHECK(impossible.has_note("not-separable"));
}

TEST_CASE("a pinched street with nearly collinear support vectors does not stall") {
  const Matrix points{{1.41, -0.9}, {-1, 1.5}, {1.5, -1}, {0.22, 0.29}, {2, 2}, {-2, -1}};
  const Examples data = Examples::from(points, Vector{{1, 0, 0, 1, 1, 0}});
  const SvmFit fit = fit_svm(data, {.cost = HUGE_VAL, .stopping = {.max_iterations = 3000}});
  CHECK(fit.report.status == Status::converged);
  // The nearest points lie on x1 + x2 = 0.5 and 0.51.
  CHECK(std::abs(fit.margin.value_or(0) - 0.005 / std::sqrt(2)) < 1e-9);
}

TEST_CASE("scores that rounding has blurred are not called converged") {
  const Examples data = drawn("blobs", each_seed(), 12);
  const Report report = fit_svm(Examples::from(1e7 * data.features().replicate(2, 1),
                                               Vector::LinSpaced(24, 0, 1).array().round()),
                                {.stopping = {.max_iterations = 2000}})
                            .report;
  CHECK(report.status == Status::iteration_limit);
  CHECK(report.has_note("badly-scaled"));
}

TEST_CASE("the factored Gaussian grid equals the plain scores") {
  Random random(each_seed());
  const KernelExpansion expansion{.kernel = {.kind = Kernel::Kind::rbf, .gamma = 0.7},
                                  .vectors = normal_matrix(random, 6, 2),
                                  .weights = normal_vector(random, 6),
                                  .intercept = 0.3};
  const Matrix grid = expansion.rbf_grid(Vector{{-1, 2}}, Vector{{0.5}});
  CHECK(distance(grid.transpose(), expansion.scores(Matrix{{-1, 0.5}, {2, 0.5}})) < 1e-14);
}

}  // namespace linlab::test
