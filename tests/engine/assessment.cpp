#include "linlab/assess/influence.h"
#include "linlab/assess/likelihood.h"
#include "linlab/assess/nesting.h"
#include "linlab/assess/roc.h"
#include "linlab/data/statistics.h"
#include "linlab/family/special.h"
#include "linlab/regression/glm.h"
#include "linlab/regression/least_squares.h"
#include "support.h"

namespace linlab::test {
namespace {

Examples weighted_noise(Random& random, Index rows, Index columns) {
  return Examples::from(normal_matrix(random, rows, columns), normal_vector(random, rows), true,
                        normal_vector(random, rows).cwiseAbs().array() + 0.3);
}

FittedModel least_squares_model(const Examples& data) {
  return {&data, &gaussian_family, Link::identity, fit_least_squares(data).coefficients};
}

LeastSquaresFit fit_without_row(Examples data, Index row) {
  data.weights[row] = 0;
  return fit_least_squares(data);
}

}  // namespace

TEST_CASE("influence and HC3 equal what refitting without each row gives") {
  Random random(each_seed());
  const Examples data = weighted_noise(random, 12, 2);
  const FittedModel model = least_squares_model(data);
  const double variance = fit_least_squares(data).rss / 9;
  const RowInfluence found = row_influence(model, variance);
  CHECK(std::abs(found.leverage.sum() - 3) < 1e-12);

  Matrix jackknife = Matrix::Zero(3, 3);
  for (Index i = 0; i < 12; ++i) {
    const LeastSquaresFit without = fit_without_row(data, i);
    const Vector move = model.coefficients - without.coefficients;
    jackknife += move * move.transpose();
    const double cook = data.weights.dot((data.design * move).cwiseAbs2()) / (3 * variance);
    CHECK(std::abs(found.cooks_distance[i].value_or(-1) - cook) < 1e-10);
    const double surprise = data.target[i] - data.design.row(i).dot(without.coefficients);
    const double studentized = surprise * std::sqrt(data.weights[i] * (1 - found.leverage[i])) /
                               without.residual_sd.value_or(0);
    CHECK(std::abs(found.studentized_residuals[i].value_or(99) - studentized) < 1e-10);
  }
  const Matrix root = hc3_covariance(model).value_or(Covariance()).root;
  CHECK(distance(root * root.transpose(), jackknife) < 1e-10);
}

TEST_CASE("a row that has a column to itself has leverage 1 and no measure of surprise") {
  const Examples data = Examples::from(Vector{{0, 0, 0, 0, 0.3}}, Vector{{1, 2, 4, 3, 9}});
  const RowInfluence found = row_influence(least_squares_model(data), 5.0 / 3);
  CHECK(distance(found.leverage, Vector{{0.25, 0.25, 0.25, 0.25, 1}}) < 1e-14);
  CHECK(!found.cooks_distance[4]);
  CHECK(!found.studentized_residuals[4]);
  CHECK(found.studentized_residuals[3]);
  CHECK(!hc3_covariance(least_squares_model(data)));
}

TEST_CASE("a variance inflation factor is 1 / (1 - R^2) of a column on the others") {
  Random random(each_seed());
  Examples data = weighted_noise(random, 20, 4);
  data.design.col(3) += 2 * data.design.col(1);
  data.design.col(4) = 3 * data.design.col(2);
  const Vector inflation = variance_inflation(data);
  const Examples auxiliary =
      Examples::from(data.design.middleCols(1, 2), data.design.col(3), true, data.weights);
  CHECK(std::abs(inflation[2] * (1 - fit_least_squares(auxiliary).r_squared.value_or(0)) - 1) <
        1e-10);
  CHECK(std::isinf(inflation[1]));
  CHECK(std::isinf(inflation[3]));
}

TEST_CASE("the log-likelihood is the sum of the log densities at the fit") {
  const Vector x{{0, 1, 2, 3, 4}};
  const Vector weights{{4, 2, 5, 1, 2}};
  const Family* family =
      GENERATE(&gaussian_family, &binomial_family, &poisson_family, &gamma_family);
  const Vector y =
      family == &binomial_family ? Vector{{0.25, 0, 0.6, 1, 0.5}} : Vector{{1, 3, 2, 300, 7}};
  const Link link = family == &gamma_family ? Link::log : family->default_link;
  const Examples data = Examples::from(x, y, true, weights);
  const GlmFit fit = fit_glm(data, *family, link);

  double wanted = 0;
  for (Index i = 0; i < 5; ++i) {
    const double mean = respond(link, data.design.row(i).dot(fit.coefficients)).mean;
    const double w = weights[i];
    if (family == &gaussian_family) {
      const double deviation = std::sqrt(fit.deviance / 5 / w);
      wanted += std::log(normal_density((y[i] - mean) / deviation) / deviation);
    } else if (family == &binomial_family) {
      const double k = w * y[i];
      wanted += std::lgamma(w + 1) - std::lgamma(k + 1) - std::lgamma(w - k + 1) +
                k * std::log(mean) + (w - k) * std::log(1 - mean);
    } else if (family == &poisson_family) {
      wanted += w * (y[i] * std::log(mean) - mean - std::lgamma(y[i] + 1));
    } else {
      const double shape = weights.sum() / fit.deviance;
      const double scaled = y[i] * shape / mean;
      wanted += w * (shape * std::log(scaled) - scaled - std::log(y[i]) - std::lgamma(shape));
    }
  }
  const Criteria found = information_criteria(data, *family, fit.deviance, 2);
  const double parameters = family->estimates_dispersion ? 3 : 2;
  CHECK(std::abs(found.log_likelihood.value_or(0) - wanted) < 1e-9);
  CHECK(std::abs(found.aic.value_or(0) - 2 * (parameters - wanted)) < 1e-9);
  CHECK(std::abs(found.bic.value_or(0) - (std::log(5) * parameters - 2 * wanted)) < 1e-9);
}

TEST_CASE("the tails of chi-squared and F agree with their special cases") {
  const double x = GENERATE(0.01, 1.7, 30.0, 600.0);
  CHECK(std::abs(chi_squared_tail(x, 1) / (2 * normal_cdf(-std::sqrt(x))) - 1) < 1e-12);
  CHECK(std::abs(chi_squared_tail(x, 4) / (std::exp(-x / 2) * (1 + x / 2)) - 1) < 1e-12);
  CHECK(std::abs(f_tail(x, 1, 7) / two_sided_tail(std::sqrt(x), 7) - 1) < 1e-10);
  CHECK(std::abs(f_tail(x, 2, 9) / std::pow(1 + 2 * x / 9, -4.5) - 1) < 1e-10);
  CHECK(std::abs(chi_squared_tail(x, 7) - f_tail(x / 7, 7, 1e7)) < 1e-6);
}

TEST_CASE("sketches tell which models are nested, and which saw other rows") {
  Random random(each_seed());
  Examples data = weighted_noise(random, GENERATE(7, 100, 1300), 4);
  const auto sketch = [&](const Matrix& design) { return Sketch::of(data.with_design(design)); };
  const Sketch larger = sketch(data.design.leftCols(4));
  CHECK(larger.contains(sketch(data.design.leftCols(2))));
  CHECK(larger.contains(sketch(data.design.col(1) + 3 * data.design.col(3))));
  CHECK(!larger.contains(sketch(data.design.rightCols(2))));
  CHECK(larger.has_same_outcomes(sketch(data.design.leftCols(2))));
  std::swap(data.target[0], data.target[1]);
  CHECK(!larger.has_same_outcomes(sketch(data.design.leftCols(2))));
}

TEST_CASE("the area under the ROC curve is the share of pairs ranked rightly") {
  Random random(each_seed());
  Vector labels(40);
  Vector scores(40);
  for (Index i = 0; i < 40; ++i) {
    labels[i] = i % 3 == 0 ? 1 : 0;
    scores[i] = std::round(random.normal(labels[i], 1.5));
  }
  double wins = 0;
  for (Index i = 0; i < 40; ++i) {
    for (Index k = 0; k < 40; ++k) {
      if (labels[i] > labels[k]) wins += scores[i] == scores[k] ? 0.5 : scores[i] > scores[k];
    }
  }
  const Roc curve = roc(labels, scores, 0.1);
  CHECK(std::abs(curve.auc - wins / (14 * 26)) < 1e-14);
  for (Index k = 1; k < curve.thresholds.size(); ++k) {
    const Confusion at = confusion(labels, scores, curve.thresholds[k], 0.1);
    CHECK(std::abs(at.true_positives + at.false_negatives - 4) < 1e-12);
    CHECK(std::abs(at.recall.value_or(-1) - curve.true_positive_rates[k]) < 1e-12);
    CHECK(std::abs(1 - at.specificity.value_or(-1) - curve.false_positive_rates[k]) < 1e-12);
    CHECK(std::abs(at.precision.value_or(-1) - curve.precisions[k]) < 1e-12);
  }
  CHECK(refusal([&] { roc(Vector::Ones(40), scores); }) == "one-class");
}

TEST_CASE("screening keeps the columns with the largest correlation of either sign") {
  const Vector target{{1, 2, 3, 4}};
  const Matrix features{{5, 900, 4, 1}, {5, 100, 3, 2}, {5, 800, 2, 4}, {5, 300, 1, 3}};
  CHECK(most_correlated(features, target, Vector::Ones(4), 2) == Indices{2, 3});
  CHECK(most_correlated(features, target, Vector::Ones(4), 3) == Indices{1, 2, 3});
}

TEST_CASE("another draw of a recipe has new rows and the same truth") {
  const auto* recipe = GENERATE("dense", "wide", "sparse");
  const Sample first = make_sample(recipe, {.seed = 4});
  const Sample second = make_sample(recipe, {.seed = 4, .draw = 1});
  CHECK(first.truth == second.truth);
  CHECK(first.rows(0, 0) != second.rows(0, 0));
}

}  // namespace linlab::test
