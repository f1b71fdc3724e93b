#include "linlab/classify/generative.h"

#include <cmath>
#include <numbers>

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/data/statistics.h"

namespace linlab {
namespace {

Vector class_weights(const Examples& examples, Index label) {
  return (examples.target.array() == double(label)).select(examples.weights, 0.0);
}

Matrix covariance_root(const Matrix& covariance, Index features) {
  require_option(covariance.rows() == features && covariance.cols() == features, "covariances",
                 "each needs a row and a column for each feature");
  for (Index j = 0; j < features; ++j) {
    if (covariance(j, j) != 0) continue;
    throw InvalidInput("singular-covariance", "features", "it is constant within a class", {}, j);
  }
  const std::optional<Matrix> root = cholesky(covariance);
  if (!root || !solve_positive(covariance, Vector::Zero(features))) {
    throw InvalidInput("singular-covariance", "features",
                       "within a class they are dependent, or it has too few rows");
  }
  return *root;
}

void require_priors(const Vector& priors, Index classes) {
  require_option(priors.size() == classes && (priors.array() > 0).all(), "priors",
                 "give a positive one for each class");
}

void require_binary(const Matrix& features) {
  for (Index j = 0; j < features.cols(); ++j) {
    for (Index i = 0; i < features.rows(); ++i) {
      if (features(i, j) == 0 || features(i, j) == 1) continue;
      throw InvalidInput("invalid-feature", "features", "naive Bayes takes only 0 and 1", i, j);
    }
  }
}

}  // namespace

GaussianClasses GaussianClasses::fit(const Examples& examples, bool shared_covariance) {
  const Index classes = examples.class_count();
  const Matrix x = examples.features();
  require_within_limit(double(classes) * double(x.cols()) * double(x.cols()) <= most_cells,
                       "features", "the covariances may have at most 20 million cells");
  GaussianClasses model{Vector(classes), Matrix(classes, x.cols()), {}};
  Matrix pooled = Matrix::Zero(x.cols(), x.cols());
  for (Index k = 0; k < classes; ++k) {
    const Vector weights = class_weights(examples, k);
    model.priors[k] = weights.sum() / examples.weights.sum();
    for (Index j = 0; j < x.cols(); ++j) model.means(k, j) = weighted_mean(x.col(j), weights);
    model.covariances.push_back(
        weighted_gram(x.rowwise() - model.means.row(k), weights / weights.sum()));
    pooled += model.priors[k] * model.covariances.back();
  }
  if (shared_covariance) model.covariances.assign(classes, pooled);
  for (const Matrix& covariance : model.covariances) covariance_root(covariance, x.cols());
  return model;
}

// snippet: gda
Matrix GaussianClasses::log_joint(const Matrix& features) const {
  require_priors(priors, means.rows());
  require_option(count(covariances) == means.rows() && features.cols() == means.cols(), "means",
                 "give a mean and a covariance for each class, over all the features");
  const double log_constant = double(means.cols()) * std::log(2 * std::numbers::pi) / 2;
  Matrix scores(features.rows(), means.rows());
  for (Index k = 0; k < means.rows(); ++k) {
    const Matrix root = covariance_root(covariances[k], means.cols());
    const Matrix whitened = product(features.rowwise() - means.row(k), invert_upper(root));
    const double height = std::log(priors[k]) - root.diagonal().array().log().sum() - log_constant;
    scores.col(k) = height - whitened.rowwise().squaredNorm().array() / 2;
  }
  return scores;
}

// With one covariance the term quadratic in x is the same for every class, and cancels.
std::optional<Matrix> GaussianClasses::linear_scores() const {
  const Matrix at_origin = log_joint(Matrix::Zero(1, means.cols()));
  const Matrix root = covariance_root(covariances.front(), means.cols());
  Matrix rows(means.rows(), means.cols() + 1);
  for (Index k = 0; k < means.rows(); ++k) {
    if (covariances[k] != covariances.front()) return std::nullopt;
    rows(k, 0) = at_origin(0, k);
    rows.row(k).tail(means.cols()) = solve_factored(root, means.row(k));
  }
  return rows;
}
// end snippet

NaiveBayes NaiveBayes::fit(const Examples& examples, double smoothing) {
  require_option(smoothing > 0, "smoothing", "it must be positive");
  const Index classes = examples.class_count();
  const Matrix x = examples.features();
  require_binary(x);
  NaiveBayes model{Vector(classes), Matrix(classes, x.cols())};
  for (Index k = 0; k < classes; ++k) {
    const Vector weights = class_weights(examples, k);
    const Vector ones = x.transpose() * weights;
    model.priors[k] = weights.sum() / examples.weights.sum();
    model.rates.row(k) = (ones.array() + smoothing) / (weights.sum() + 2 * smoothing);
  }
  return model;
}

// snippet: naive-bayes
// log p(x, k) = log prior + sum log(1 - rate) + sum x log(rate / (1 - rate))
Matrix NaiveBayes::linear_scores() const {
  require_priors(priors, rates.rows());
  require_option((rates.array() > 0 && rates.array() < 1).all(), "rates",
                 "each must be strictly between 0 and 1");
  const Matrix log_absent = (-rates).array().log1p();
  Matrix rows(rates.rows(), rates.cols() + 1);
  rows.col(0) = priors.array().log() + log_absent.rowwise().sum().array();
  rows.rightCols(rates.cols()) = rates.array().log() - log_absent.array();
  return rows;
}
// end snippet

Matrix NaiveBayes::log_joint(const Matrix& features) const {
  require_option(features.cols() == rates.cols(), "rates", "give one for each feature");
  require_binary(features);
  return product(with_intercept(features), linear_scores().transpose());
}

}  // namespace linlab
