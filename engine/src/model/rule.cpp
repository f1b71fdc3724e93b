#include "linlab/model/rule.h"

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/loss/softmax.h"

namespace linlab {
namespace {

void require_width(Index coefficients, const Matrix& features) {
  require_option(coefficients == features.cols() + 1, "coefficients",
                 "give the intercept and one for each feature");
}

Vector linear_scores(const Vector& coefficients, const Matrix& features) {
  require_width(coefficients.size(), features);
  Vector scores = Vector::Zero(features.rows());
  add_times(features, coefficients.tail(features.cols()), scores);
  return scores.array() + coefficients[0];
}

Prediction by_sign(const Vector& scores) {
  return {.values = (scores.array() >= 0).cast<double>(), .scores = scores};
}

Prediction by_scheme(const Matrix& scores, Scheme scheme = Scheme::argmax, bool break_ties = true) {
  Prediction prediction{.values = Vector(scores.rows()), .scores = scores};
  for (Index i = 0; i < scores.rows(); ++i) {
    prediction.values[i] = static_cast<double>(decide(scheme, scores.row(i), break_ties));
  }
  return prediction;
}

/// Two classes get one score, the log-odds, like every other binary rule.
Prediction by_bayes(const Matrix& log_joint) {
  Prediction prediction =
      log_joint.cols() == 2 ? by_sign(log_joint.col(1) - log_joint.col(0)) : by_scheme(log_joint);
  prediction.probabilities = softmax_rows(log_joint);
  return prediction;
}

class Predictor {
 public:
  Predictor(const Matrix& features, const Vector& offset) : x_(&features), offset_(&offset) {}

  Prediction operator()(const MeanRule& rule) const {
    Vector scores = linear_scores(rule.coefficients, *x_);
    if (offset_->size() > 0) scores += *offset_;
    Prediction prediction{.values = Vector(scores.size()),
                          .scores = scores,
                          .probabilities = Matrix(scores.size(), rule.is_probability ? 2 : 0)};
    if (rule.link == Link::identity && !rule.is_probability) {
      prediction.values.swap(scores);
      return prediction;
    }
    for (Index i = 0; i < scores.size(); ++i) {
      const Response response = respond(rule.link, scores[i]);
      prediction.values[i] = response.mean;
      if (!rule.is_probability) continue;
      prediction.probabilities(i, 0) = response.complement;
      prediction.probabilities(i, 1) = response.mean;
    }
    return prediction;
  }

  Prediction operator()(const SignRule& rule) const {
    return by_sign(linear_scores(rule.coefficients, *x_));
  }

  Prediction operator()(const ScoresRule& rule) const {
    require_width(rule.coefficients.cols(), *x_);
    const Matrix scores = product(with_intercept(*x_), rule.coefficients.transpose());
    Prediction prediction = by_scheme(scores, rule.scheme, rule.break_ties);
    if (rule.is_softmax) prediction.probabilities = softmax_rows(scores);
    return prediction;
  }

  // snippet: voted
  Prediction operator()(const VotedRule& rule) const {
    require_option(rule.counts.size() == rule.voters.rows() && rule.counts.sum() > 0, "counts",
                   "give a positive one for each voter");
    const Index width = x_->cols() + 1;
    const Index classes = rule.voters.cols() / width;
    Matrix votes = Matrix::Zero(x_->rows(), std::max<Index>(classes, 1));
    for (Index k = 0; k < rule.voters.rows(); ++k) {
      const Vector voter = rule.voters.row(k);
      if (classes <= 1) {
        votes.col(0) += rule.counts[k] * linear_scores(voter, *x_).cwiseSign();
        continue;
      }
      const ScoresRule scores{voter.head(classes * width).reshaped(width, classes).transpose()};
      const Vector choices = (*this)(scores).values;
      for (Index i = 0; i < x_->rows(); ++i) votes(i, Index(choices[i])) += rule.counts[k];
    }
    // Whole counts add up exactly, so a tie stays a tie.
    votes /= rule.counts.sum();
    return classes <= 1 ? by_sign(votes.col(0)) : by_scheme(votes);
  }
  // end snippet

  Prediction operator()(const KernelExpansion& rule) const {
    const bool fits = rule.vectors.rows() == 0 || rule.vectors.cols() == x_->cols();
    require_option(fits && rule.weights.size() == rule.vectors.rows(), "vectors",
                   "each needs a weight, and a value for each feature");
    const Vector scores = rule.scores(*x_);
    return rule.is_mean ? Prediction{.values = scores, .scores = scores} : by_sign(scores);
  }

  Prediction operator()(const LocalRule& rule) const {
    require_within_limit(
        double(rule.points.rows()) * double(x_->rows()) <= 2e9, "features",
        "for a local model, rows fitted times rows predicted is at most 2 billion");
    const LocalRegression local = rule.regression();
    Vector values(x_->rows());
    for (Index i = 0; i < values.size(); ++i) values[i] = local.at(x_->row(i)).value;
    return {.values = values, .scores = values};
  }

  Prediction operator()(const GaussianClasses& rule) const { return by_bayes(rule.log_joint(*x_)); }
  Prediction operator()(const NaiveBayes& rule) const { return by_bayes(rule.log_joint(*x_)); }

 private:
  const Matrix* x_;
  const Vector* offset_;
};

}  // namespace

LocalRegression LocalRule::regression() const {
  require_option(points.rows() > 0, "points", "give at least one");
  return {points, targets, tau, static_cast<int>(degree)};
}

Prediction predict(const Rule& rule, const Matrix& features, const Vector& offset) {
  return std::visit(Predictor(features, offset), rule);
}

Prediction predict_lattice(const Rule& rule, const Matrix& points, Index across) {
  const auto* expansion = std::get_if<KernelExpansion>(&rule);
  if (expansion == nullptr || expansion->is_mean || expansion->kernel.kind != Kernel::Kind::rbf ||
      expansion->vectors.cols() != 2 || expansion->weights.size() != expansion->vectors.rows()) {
    return predict(rule, points);
  }
  const Vector mapped_ys = points.col(1)(Eigen::seqN(0, points.rows() / across, across));
  const Matrix by_column = expansion->rbf_grid(points.col(0).head(across), mapped_ys).transpose();
  return by_sign(by_column.reshaped());
}

}  // namespace linlab
