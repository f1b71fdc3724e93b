#include "linlab/core/linalg.h"
#include "linlab/data/features.h"
#include "linlab/penalty/elastic_net.h"
#include "linlab/penalty/path.h"
#include "linlab/penalty/posterior.h"
#include "linlab/penalty/shrinkage.h"
#include "linlab/regression/glm.h"
#include "linlab/regression/least_squares.h"
#include "support.h"

namespace linlab::test {
namespace {

ElasticNetFit squared_net(const Examples& data, double l1, double l2 = 0) {
  return ElasticNet(data, gaussian_family, Link::identity, l2).fit(l1);
}

/// The worst breach of the optimality conditions, from the textbook's score equations.
double breach(const Examples& data, const Family& family, Link link, const Vector& coefficients,
              double l1, double l2) {
  const Vector scores = data.design * coefficients + data.offset;
  Vector pulls = Vector::Zero(data.columns());
  for (Index i = 0; i < data.rows(); ++i) {
    const Response at = respond(link, scores[i]);
    const double variance = family.variance(at).value;
    // A probability can round to its target.
    if (variance == 0 && at.mean == data.target[i]) continue;
    const double gain = at.slope / variance;
    pulls += data.weights[i] * gain * (data.target[i] - at.mean) * data.design.row(i).transpose();
  }
  double worst = data.intercept ? std::abs(pulls[0]) : 0;
  for (Index j = data.intercept ? 1 : 0; j < data.columns(); ++j) {
    const double beta = coefficients[j];
    const double pull = pulls[j] - l2 * beta;
    const double wanted = beta == 0 ? std::clamp(pull, -l1, l1) : std::copysign(l1, beta);
    worst = std::max(worst, std::abs(pull - wanted));
  }
  return worst;
}

/// Correlated features in unequal units, with weights, one of them 0, and an offset.
Examples awkward_examples(Random& random, Index rows, Index columns, bool intercept = true) {
  Matrix features = normal_matrix(random, rows, columns);
  for (Index j = 1; j < columns; ++j) features.col(j) = 0.6 * features.col(j - 1) + features.col(j);
  const Vector target = features.col(0) - features.col(2) + normal_vector(random, rows);
  for (Index j = 0; j < columns; ++j) {
    features.col(j) = (features.col(j).array() + 1) * random.uniform(0.3, 3);
  }
  Vector weights = normal_vector(random, rows).cwiseAbs().array() + 0.2;
  weights[1] = 0;
  return Examples::from(features, target, intercept, weights, 0.05 * normal_vector(random, rows));
}

}  // namespace

TEST_CASE("the lasso's slope on three points is the soft threshold of least squares'") {
  // Centred, x'x = 2 and x'y = 1.
  const Examples trio = drawn("trio");
  CHECK(distance(squared_net(trio, 0.5).coefficients, Vector{{17.0 / 12, 0.25}}) < 1e-14);
  CHECK(std::abs(squared_net(trio, 0.5, 3).coefficients[1] - 0.1) < 1e-14);
  CHECK(squared_net(trio, 1).coefficients[1] == 0);
  CHECK(squared_net(trio, 7).coefficients[1] == 0);
}

TEST_CASE("the elastic net meets its KKT conditions in every family, tall or wide") {
  const auto [family, link] = GENERATE(table<const Family*, Link>({
      {&gaussian_family, Link::identity},
      {&gaussian_family, Link::log},
      {&binomial_family, Link::logit},
      {&binomial_family, Link::probit},
      {&binomial_family, Link::cloglog},
      {&poisson_family, Link::log},
      {&gamma_family, Link::log},
      {&gamma_family, Link::inverse},
  }));
  const Index columns = GENERATE(5, 45);
  const double l2 = GENERATE(0.0, 2.0);
  Random random(columns);
  Examples data = awkward_examples(random, 30, columns, link == Link::inverse || l2 == 0);
  for (double& y : data.target) {
    if (family == &binomial_family) y = y > 0 ? 1 : 0;
    if (family == &poisson_family) y = random.poisson(std::exp(y / 2));
    if (family == &gamma_family || (family == &gaussian_family && link == Link::log)) {
      y = std::exp(y / 3);
    }
  }
  ElasticNet solver(data, *family, link, l2);
  for (const double share : {0.3, 0.01, 0.6}) {
    const double l1 = share * solver.largest_penalty();
    const ElasticNetFit fit = solver.fit(l1);
    CAPTURE(link, columns, l2, share, fit.report.iterations);
    CHECK(fit.report.status == Status::converged);
    CHECK(breach(data, *family, link, fit.coefficients, l1, l2) < 1e-7 * l1);
    CHECK(fit.report.kkt_violation.value_or(1) < 1e-7 * l1);
  }
}

TEST_CASE("a vanishing l1 leaves the ridge fit of a GLM") {
  const Examples data = drawn("visits", each_seed());
  const GlmFit ridge = fit_glm(data, poisson_family, Link::log, {.lambda = 30});
  const ElasticNetFit net = ElasticNet(data, poisson_family, Link::log, 30).fit(1e-12);
  CHECK(distance(net.coefficients, ridge.coefficients) < 1e-9);
  CHECK(std::abs(net.objective - ridge.objective) < 1e-8);
}

TEST_CASE("constant and repeated columns do not change the lasso's fit") {
  Random random(each_seed());
  const Examples data = awkward_examples(random, 25, 4);
  Matrix padded(25, 8);
  padded << data.design, data.design.col(1), -data.design.col(3), Vector::Constant(25, 0.1);
  const ElasticNetFit plain = squared_net(data, 2);
  const ElasticNetFit fit = squared_net(data.with_design(padded), 2);
  CHECK(fit.report.status == Status::converged);
  CHECK(distance(padded * fit.coefficients, data.design * plain.coefficients) < 1e-9);
  CHECK(std::abs(fit.objective - plain.objective) < 1e-9);
  CHECK(fit.coefficients[7] == 0);
  CHECK(fit.report.has_note("constant-column"));
}

TEST_CASE("the lasso finishes on powers of x, where sweeps alone would crawl") {
  Examples data = drawn("sine", each_seed());
  transform(data, 9, false);
  const ElasticNetFit fit = squared_net(data, 1e-5);
  CHECK(fit.report.status == Status::converged);
  CHECK(breach(data, gaussian_family, Link::identity, fit.coefficients, 1e-5, 0) < 1e-9);
}

TEST_CASE("the lasso follows the target's units and ignores its origin") {
  Examples data = drawn("sparse", each_seed());
  const Vector slopes = squared_net(data, 5).coefficients.tail(30);
  const double unit = GENERATE(1e-30, 1e30);
  data.target = unit * (data.target.array() + 1e6);
  const ElasticNetFit fit = squared_net(data, 5 * unit);
  CHECK(fit.report.status == Status::converged);
  CHECK(distance(fit.coefficients.tail(30) / unit, slopes) < 1e-7);
}

TEST_CASE("counts that are all 0 have no penalized optimum either") {
  const Examples data = Examples::from(Vector{{1, 2, 3}}, Vector::Zero(3));
  CHECK(ElasticNet(data, poisson_family, Link::log, 0).fit(1).report.status ==
        Status::no_finite_optimum);
}

TEST_CASE("a lasso path starts where the first slope enters, and is optimal all along") {
  Random random(each_seed());
  const Examples data = awkward_examples(random, 20, GENERATE(6, 40));
  const PenaltyPath path =
      elastic_net_path(data, gaussian_family, Link::identity, 0.5, 2, {.count = 12});
  CHECK(path.effective_df[0] == 1);
  CHECK(!squared_net(data, 0.999 * path.penalties[0] / 2)
             .coefficients.tail(data.columns() - 1)
             .isZero(0));
  for (Index k = 0; k < 12; ++k) {
    const Vector beta = path.coefficients.row(k);
    const Vector residuals = data.target - data.offset - data.design * beta;
    CHECK(breach(data, gaussian_family, Link::identity, beta, path.penalties[k] / 2, 0.5) < 1e-8);
    CHECK(std::abs(path.deviances[k] - data.weights.dot(residuals.cwiseAbs2())) < 1e-9);
  }
}

TEST_CASE("a ridge path equals a fit at each penalty, in the order given") {
  Random random(each_seed());
  const bool intercept = GENERATE(true, false);
  Examples data = awkward_examples(random, 15, GENERATE(4, 20), intercept);
  data.offset.setZero();
  if (GENERATE(true, false)) data.design.col(3) = data.design.col(2);
  const PenaltyPath path = ridge_path(data, {.given = Vector{{1, 1e-3, 50, 0}}});
  for (Index k = 0; k < 4; ++k) {
    const LeastSquaresFit fit = fit_least_squares(data, {.lambda = path.penalties[k]});
    CHECK(distance(path.coefficients.row(k).transpose(), fit.coefficients) < 1e-8);
    CHECK(std::abs(path.effective_df[k] - fit.effective_df) < 1e-8);
    CHECK(std::abs(path.deviances[k] - fit.rss) < 1e-8);
  }
  CHECK(refusal([&] { ridge_path(data, {.given = Vector{{-1}}}); }) == "invalid-option");
}

TEST_CASE("gradient descent from 0 is a filter on the singular directions") {
  const Sample sample = make_sample("dense", {.seed = each_seed()});
  const Examples data = Examples::from(sample.rows.leftCols(30), sample.rows.col(30), false);
  const Shrinkage shrinkage(data);
  const double rate = std::pow(shrinkage.singular_values()[0], -2);
  Vector theta = Vector::Zero(30);
  for (int step = 0; step < 25; ++step) {
    theta += rate * data.design.transpose() * (data.target - data.design * theta);
  }
  CHECK(distance(shrinkage.coefficients(shrinkage.descent_factors(rate, 25)), theta) < 1e-10);
}

TEST_CASE("each traced step moves one slope to its soft threshold, and the last is the fit") {
  const Examples data = drawn("pair", each_seed());
  const auto trace =
      ElasticNet(data, gaussian_family, Link::identity, 0).trace(4, Vector{{-2, 3}}, 2000);
  CHECK(distance(trace.front().record.coefficients.tail(2), Vector{{-2, 3}}) < 1e-14);
  for (std::size_t k = 1; k < 6; ++k) {
    const auto& [coordinate, unpenalized, threshold, coefficients] = trace[k].record;
    const Index j = coordinate.value_or(0);
    REQUIRE(j == 2 - Index(k % 2));
    const double spread = (data.design.col(j).array() - data.design.col(j).mean()).square().sum();
    CHECK(std::abs(coefficients[j] - soft_threshold(unpenalized.value_or(0), 4 / spread)) < 1e-12);
    CHECK(std::abs(threshold.value_or(0) - 4 / spread) < 1e-12);
    CHECK(coefficients[3 - j] == trace[k - 1].record.coefficients[3 - j]);
  }
  CHECK(distance(trace.back().record.coefficients, squared_net(data, 4).coefficients) < 1e-8);
}

TEST_CASE("a posterior is the same from one point at a time as from all at once") {
  // The precision is I + X'X = (4 3; 3 6), and X'y = (5, 6).
  const Examples trio = drawn("trio");
  const Belief prior{Vector::Zero(2), Matrix::Identity(2, 2)};
  Belief stepwise = prior;
  for (Index i = 0; i < 3; ++i) stepwise = stepwise.updated(trio.subset({i}), 1);
  for (const Belief& belief : {prior.updated(trio, 1), stepwise}) {
    CHECK(distance(belief.mean, Vector{{0.8, 0.6}}) < 1e-14);
    CHECK(distance(belief.covariance, Matrix{{6, -3}, {-3, 4}} / 15) < 1e-14);
    CHECK(std::abs(belief.score_variances(Matrix{{1, 3}})[0] - 1.6) < 1e-14);
  }
  const Matrix gaps = stepwise.draw(4000, 1).rowwise() - stepwise.mean.transpose();
  CHECK(distance(gaps.transpose() * gaps / 4000, stepwise.covariance) < 0.03);
}

}  // namespace linlab::test
