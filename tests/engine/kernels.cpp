#include "linlab/classify/softmax_regression.h"
#include "linlab/core/linalg.h"
#include "linlab/kernels/classes.h"
#include "linlab/kernels/elementwise.h"
#include "linlab/kernels/precise_pull.h"
#include "linlab/kernels/products.h"
#include "linlab/kernels/scans.h"
#include "linlab/loss/linear_objective.h"
#include "linlab/regression/glm.h"
#include "support.h"

namespace linlab::test {

TEST_CASE("the tuned products equal the plain ones, whatever the shape") {
  const Index n = GENERATE(1, 6, 101, 259, 531);
  const Index p = GENERATE(1, 3, 4, 8, 19);
  Random random(n + p);
  const Matrix a = normal_matrix(random, n, p);
  const Matrix tall = normal_matrix(random, n, 2);
  const Matrix b = normal_matrix(random, p, 5).triangularView<Eigen::Upper>();
  const Vector w = normal_vector(random, n);
  const Vector v = normal_vector(random, p);
  const Matrix scaled = a * v.asDiagonal();
  const Matrix centred = a.rowwise() - v.transpose();

  CHECK(distance(centred_product(a, v, b), centred.lazyProduct(b)) < 1e-13);
  CHECK(distance(cross_product(a, tall), a.transpose().lazyProduct(tall)) < 1e-13);
  const Matrix weighted = w.asDiagonal() * scaled;
  CHECK(distance(weighted_gram(a, w, v), scaled.transpose().lazyProduct(weighted)) < 1e-13);
  Vector pull;
  CHECK(distance(gram_and_pull(a, w, tall.col(0), pull), weighted_gram(a, w)) == 0);
  CHECK(distance(pull, a.transpose() * tall.col(0)) < 1e-13);
  Matrix folded = Matrix::Zero(std::min<Index>(n, 21), p);
  for (Index i = 0; i < n; ++i) folded.row(i % 21) += w[i] * a.row(i);
  CHECK(distance(fold_rows(a, w, 21), folded) < 1e-13);
  Vector by_row = w;
  add_times(a, v, by_row);
  CHECK(distance(by_row, w + a * v) < 1e-13);
  Vector by_column = v;
  add_transposed_times(a, w, by_column);
  CHECK(distance(by_column, v + a.transpose() * w) < 1e-13);
}

TEST_CASE("the tuned softmax and its Gram products equal the plain ones") {
  const Index n = GENERATE(1, 17, 531);
  const Index classes = GENERATE(2, 4, 5, 11);
  const double spread = GENERATE(1.0, 400.0);
  Random random(n + classes);
  const Matrix x = normal_matrix(random, n, 4);
  const Matrix theta = spread * normal_matrix(random, 4, classes);
  const Vector weights = normal_vector(random, n).cwiseMax(0);
  Vector labels(n);
  double value = 0;
  Matrix errors = x.lazyProduct(theta);
  for (Index i = 0; i < n; ++i) {
    const Index label = random.index(classes);
    labels[i] = double(label);
    const Vector shifted = errors.row(i).array() - errors.row(i).maxCoeff();
    const Vector powers = shifted.unaryExpr([](double z) { return std::exp(z); });
    value += weights[i] * (std::log(powers.sum()) - shifted[label]);
    errors.row(i) = weights[i] * (powers / powers.sum() - Vector::Unit(classes, label));
  }
  const SoftmaxSums tuned = softmax_sums(x, theta, labels, weights);
  CHECK(std::abs(tuned.value - value) <= 1e-13 * (spread + value));
  CHECK(distance(tuned.gradient, x.transpose().lazyProduct(errors)) < 1e-12 * spread);

  const std::vector<Matrix> grams = weighted_grams(x, errors);
  for (Index k = 0; k < classes; ++k) {
    const Matrix weighted = errors.col(k).asDiagonal() * x;
    CHECK(distance(grams[k], x.transpose().lazyProduct(weighted)) < 1e-12);
  }
}

TEST_CASE("a weight of 0 silences an infinite value, in any lane") {
  const Index silent = GENERATE(range(0, 19));
  Vector weights = Vector::Constant(19, 2);
  Vector values = Vector::LinSpaced(19, 1, 19);
  weights[silent] = 0;
  values[silent] = HUGE_VAL;
  CHECK(weigh(weights, values).sum == 19.0 * 20 - 2 * double(silent + 1));
  CHECK(!is_finite(values));
  CHECK(is_finite(weigh(weights, values).each));
}

TEST_CASE("a scan finds the first of equal peaks, in any lane") {
  const Index first = GENERATE(range(0, 35));
  Vector values = Vector::Zero(37);
  values[first] = values[first + 1] = values[36] = -1;
  Vector handicaps = Vector::Zero(37);
  CHECK(highest(values, -1, handicaps) == first);
  handicaps[first] = HUGE_VAL;
  CHECK(highest(values, -1, handicaps) == first + 1);
}

TEST_CASE("the tuned logarithm is right to two units in the last place") {
  const double reach = GENERATE(1e-6, 1.0, 690.0);
  const Vector x = Vector::LinSpaced(1000, -reach, reach).array().exp();
  const Vector plain = x.unaryExpr([](double value) { return std::log(value); });
  CHECK(distance(logarithms(x).cwiseQuotient(plain), Vector::Ones(1000)) < 4.5e-16);
}

TEST_CASE("the tuned distances equal the plain ones") {
  for (const Index rows : {1, 8, 21}) {
    const Matrix points = Vector::LinSpaced(3 * rows, -2, 5).array().sin().reshaped(rows, 3);
    const Vector centre = Vector::LinSpaced(3, 0, 1);
    const Vector plain = (points.rowwise() - centre.transpose()).rowwise().squaredNorm();
    CHECK(squared_distances(points, centre).isApprox(plain, 1e-15));
  }
}

TEST_CASE("the tuned exponential is right to two units in the last place") {
  const Vector x = Vector::LinSpaced(2001, -700, 700);
  Vector tuned = x;
  exponentiate(tuned);
  const Vector plain = x.unaryExpr([](double value) { return std::exp(value); });
  CHECK(distance(tuned.cwiseQuotient(plain), Vector::Ones(2001)) < 4.5e-16);
}

TEST_CASE("the tuned losses equal the plain ones") {
  const double reach = GENERATE(3.0, 250.0, 650.0);
  const Vector scores = Vector::LinSpaced(101, -reach, reach);
  for (const Family* family : {&binomial_family, &poisson_family}) {
    const Loss loss = likelihood_loss(*family, family->default_link);
    Vector targets(101);
    for (Index i = 0; i < 101; ++i) targets[i] = double(i % (family == &poisson_family ? 7 : 2));
    const ExampleLosses tuned = apply_loss(loss, scores, targets);
    for (Index i = 0; i < 101; ++i) {
      const LossValue plain = loss.at(scores[i], targets[i]);
      const double rounding = 1e-14 * (family == &poisson_family ? targets[i] : 0);
      CHECK(std::abs(tuned.values[i] - plain.value) <= 1e-14 * plain.value + rounding);
      CHECK(std::abs(tuned.slopes[i] - plain.slope) <= 1e-14 * std::abs(plain.slope) + rounding);
      CHECK(std::abs(tuned.weights[i] - plain.weight) <= 1e-14 * plain.weight);
    }
  }
}

TEST_CASE("the precise pull keeps what doubles would round away") {
  // With x = 2^30 + 1, the residual 2^60 - x^2 is -(2^31 + 1), and x^2 needs 61 bits.
  const double x = 0x1p30 + 1;
  const Examples data =
      Examples::from(Vector::Constant(259, x), Vector::Constant(259, 0x1p60), false);
  const PrecisePull found = precise_pull(data, {0}, Vector::Ones(1), 1, {{.high = x}});
  CHECK(distance(found.residuals, Vector::Constant(259, -0x1p31 - 1)) == 0);
  CHECK((found.pull[0] + DoubleDouble{.high = 259 * (0x1p61 + 3 * 0x1p30)}).high == -259);
}

TEST_CASE("the split pull keeps within its bounds of the double-double one") {
  const Index n = GENERATE(5, 64, 2051);
  Random random(n);
  const Matrix features = normal_matrix(random, n, 3).array() + 100;
  const Vector truth = normal_vector(random, 3);
  const Vector target = features * truth + 1e-7 * normal_vector(random, n);
  const Vector weights = normal_vector(random, n).array().exp();
  const Examples data = Examples::from(features, target, false, weights);
  const double scale = unit_scale(110 * std::sqrt(weights.sum()));
  const Vector scales = Vector::Constant(3, scale);
  std::vector<DoubleDouble> x;
  for (const double coefficient : truth) x.push_back({.high = coefficient});

  const PrecisePull wanted = precise_pull(data, {0, 1, 2}, scales, scale, x);
  const PrecisePull got = split_pull(data, scales, scale, x);
  const auto length = [&](const Vector& v) { return std::sqrt(weights.dot(v.cwiseAbs2())); };
  const SplitErrors bounds = split_errors(data);
  const double allowed = bounds.residuals * truth.lpNorm<1>();
  CHECK(allowed < 1e-18);
  CHECK(length(got.residuals - wanted.residuals) <= allowed + 3e-16 * length(wanted.residuals));
  for (Index j = 0; j < 3; ++j) {
    const double gap = (got.pull[j] + DoubleDouble{-wanted.pull[j].high, -wanted.pull[j].low}).high;
    CHECK(std::abs(gap) <= 2 * allowed + bounds.pull * length(wanted.residuals));
  }
}

TEST_CASE("a warm start ends at the optimum, even with a feature that its sample misses") {
  Random random(GENERATE(1, 2));
  Matrix features = normal_matrix(random, 1600, 15);
  features.col(0).setZero();
  features.col(0).head(2).setOnes();
  Vector target = (features.col(1) + 2 * normal_vector(random, 1600)).cwiseSign().cwiseMax(0);
  target.head(2) << 0, 1;
  const Examples data = Examples::from(features, target);

  const GlmFit logistic = fit_glm(data, binomial_family, Link::logit);
  CHECK(logistic.report.status == Status::converged);
  CHECK(LinearObjective(data, logistic_loss()).evaluate(logistic.coefficients).gradient.norm() <
        1e-9);
  const Matrix rows = fit_softmax(data).coefficients;
  CHECK(distance((rows.row(1) - rows.row(0)).transpose(), logistic.coefficients) < 1e-9);

  target[0] = 1;
  const GlmFit touching = fit_glm(Examples::from(features, target), binomial_family, Link::logit);
  CHECK(touching.report.has_note("quasi-separation"));
}

TEST_CASE("a design that is too large to copy gives the fit of its weighted rows") {
  Random random(1);
  const Matrix features = normal_matrix(random, 100, 20).array() + 3;
  const Vector target = normal_vector(random, 100).cwiseSign().cwiseMax(0);
  const Examples few = Examples::from(features, target, true, Vector::Constant(100, 48));
  const Examples many = Examples::from(features.replicate(48, 1), target.replicate(48, 1));
  const Link link = GENERATE(Link::logit, Link::probit);
  const GlmOptions options{.lambda = GENERATE(0.0, 30.0)};
  const GlmFit wanted = fit_glm(few, binomial_family, link, options);
  const GlmFit got = fit_glm(many, binomial_family, link, options);
  CHECK(distance(got.coefficients, wanted.coefficients) < 1e-9);
  const auto error = [](const GlmFit& fit) { return fit.inference.standard_errors[0].value_or(0); };
  CHECK(std::abs(error(got) / error(wanted) - 1) < 1e-7);
}

}  // namespace linlab::test
