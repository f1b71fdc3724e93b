#pragma once

#include <variant>

#include "linlab/classify/generative.h"
#include "linlab/classify/multiclass.h"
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

/// The training rows, from which each query gets a fit of its own.
struct LocalRule {
  Matrix points;
  Vector targets;
  double tau = 1;
  /// 1 fits a plane, and 0 an average.
  Index degree = 1;

  [[nodiscard]] LocalRegression regression() const;
};

using Rule = std::variant<MeanRule, SignRule, ScoresRule, VotedRule, KernelExpansion, LocalRule,
                          GaussianClasses, NaiveBayes>;

/// The field `rule`.
void describe_rule(Fields& fields, Rule& rule);

struct Prediction {
  /// The mean, or the class, or `undecided`.
  Vector values;
  /// One column, or one for each score.
  Matrix scores;
  /// One column for each class; no columns if the rule gives no probabilities.
  Matrix probabilities = {};
  std::vector<Note> notes = {};
  /// Empty unless an interval was asked for.
  Vector lower = {};
  Vector upper = {};
};

/// The offset, if any, is added to a mean rule's score.
Prediction predict(const Rule& rule, const Matrix& features, const Vector& offset = {});

/// For the points of a lattice with `across` in each row, whose first feature runs fastest.
Prediction predict_lattice(const Rule& rule, const Matrix& points, Index across);

}  // namespace linlab
