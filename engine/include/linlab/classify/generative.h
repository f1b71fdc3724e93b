#pragma once

#include "linlab/data/examples.h"

namespace linlab {

/// Gaussian discriminant analysis: x | y = k ~ N(means.row(k), covariances[k]).
struct GaussianClasses {
  Vector priors;
  Matrix means;
  std::vector<Matrix> covariances;

  /// By maximum likelihood.
  static GaussianClasses fit(const Examples& examples, bool shared_covariance);
  /// log p(x, y = k), one column for each class.
  [[nodiscard]] Matrix log_joint(const Matrix& features) const;
  /// Linear scores with the same softmax, one row for each class, if the covariances are equal.
  [[nodiscard]] std::optional<Matrix> linear_scores() const;
};

/// Bernoulli naive Bayes: feature j is 1 with probability rates(k, j), independently given y = k.
struct NaiveBayes {
  Vector priors;
  Matrix rates;

  /// `smoothing` is added to the count of each outcome; 1 is Laplace's rule.
  static NaiveBayes fit(const Examples& examples, double smoothing);
  [[nodiscard]] Matrix log_joint(const Matrix& features) const;
  [[nodiscard]] Matrix linear_scores() const;
};

}  // namespace linlab
