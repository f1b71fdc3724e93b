#pragma once

#include <variant>

#include "linlab/classify/generative.h"
#include "linlab/classify/multiclass.h"
#include "linlab/data/features.h"
#include "linlab/family/link.h"
#include "linlab/regression/local.h"
#include "linlab/svm/kernel.h"

// A rule is what is left of a model once it has been fitted: enough to predict. Coefficients here
// always start with an intercept.
namespace linlab {

struct MeanRule {
  Vector coefficients;
  Link link = Link::identity;
  /// Whether the mean is the probability of class 1.
  bool is_probability = false;
};

/// Class 1 where the score is at least 0.
struct SignRule {
  Vector coefficients;
};

/// One row of coefficients for each score.
struct ScoresRule {
  Matrix coefficients;
  Scheme scheme = Scheme::argmax;
  bool break_ties = true;
  bool is_softmax = false;
};

/// Each voter is a perceptron's weight vector, in a row; its vote counts `counts` times.
struct VotedRule {
  Matrix voters;
  Vector counts;
};

using Rule = std::variant<MeanRule, SignRule, ScoresRule, VotedRule, KernelExpansion,
                          LocalRegression, GaussianClasses, NaiveBayes>;

struct Prediction {
  /// The mean, or the class, or `undecided`.
  Vector values;
  /// One column, or one for each score.
  Matrix scores;
  /// One column for each class; no columns if the rule gives no probabilities.
  Matrix probabilities = {};
};

/// The offset, if any, is added to a mean rule's score.
Prediction predict(const Rule& rule, const Matrix& features, const Vector& offset = {});

/// At every (x, y), with x running fastest.
Prediction predict_grid(const Rule& rule, const FeatureMap& map, const Vector& xs,
                        const Vector& ys);

}  // namespace linlab
