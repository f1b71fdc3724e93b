#include "linlab/model/problem.h"

#include <numbers>

#include "linlab/classify/softmax_regression.h"
#include "linlab/core/error.h"
#include "linlab/loss/softmax.h"
#include "linlab/model/estimate.h"
#include "linlab/regression/glm.h"
#include "linlab/regression/least_squares.h"
#include "linlab/regression/robust.h"

namespace linlab {
namespace {

template <class Fit>
Optimum optimum_of(const Fit& fit) {
  return {.report = fit.report, .coefficients = fit.coefficients};
}

/// `lambda` is on the summed loss, and spares the intercept.
Optimum solve_exactly(Examples& examples, const LossChoice& loss, double lambda) {
  using enum LossChoice::Kind;
  if (loss.kind == squared) {
    return optimum_of(fit_least_squares(absorb_offset(examples), {.lambda = lambda}));
  }
  if (loss.kind == softmax) {
    const SoftmaxFit fit = fit_softmax(examples, lambda);
    return {.report = fit.report, .coefficients = end_to_end(fit.coefficients)};
  }
  if (loss.kind == logistic) {
    for (double& target : examples.target) target = target > 0 ? 1 : 0;
    return optimum_of(fit_glm(examples, binomial_family, Link::logit, {.lambda = lambda}));
  }
  if (loss.kind == glm) {
    return optimum_of(fit_glm(examples, family_of(loss.family), link_of(loss.family, loss.link),
                              {.lambda = lambda}));
  }
  require_option(lambda == 0 && (loss.kind == absolute || loss.kind == huber), "loss",
                 "it has no exact solver with this penalty");
  absorb_offset(examples);
  return optimum_of(loss.kind == huber ? fit_huber(examples, loss.delta, 1.0)
                                       : fit_least_absolute(examples));
}

}  // namespace

void LossChoice::describe(Fields& fields) {
  fields.choice("loss", kind,
                "squared, absolute, huber, student-t, logistic, logistic-base-2, hinge, "
                "squared-hinge, perceptron, squared-margin, exponential, zero-one, glm, softmax");
  fields.only_if(kind == Kind::huber, "with the huber loss").number("delta", delta, positive);
  const char* needs = "with the student-t loss";
  fields.only_if(kind == Kind::student, needs).number("df", df, positive);
  fields.only_if(kind == Kind::student, needs).number("scale", scale, positive);
  describe_family(fields, family, link, kind == Kind::glm, "with the glm loss");
}

Loss LossChoice::make() const {
  switch (kind) {
    case Kind::squared:
      return squared_loss();
    case Kind::absolute:
      return absolute_loss();
    case Kind::huber:
      return huber_loss(delta);
    case Kind::student:
      return student_loss(df, scale);
    case Kind::logistic:
      return logistic_loss();
    case Kind::logistic_base_2:
      return logistic_loss(std::numbers::ln2);
    case Kind::hinge:
      return hinge_loss();
    case Kind::squared_hinge:
      return squared_hinge_loss();
    case Kind::perceptron:
      return perceptron_loss();
    case Kind::squared_margin:
      return squared_margin_loss();
    case Kind::exponential:
      return exponential_loss();
    case Kind::zero_one:
      return zero_one_loss();
    case Kind::glm:
      return likelihood_loss(family_of(family), link_of(family, link));
    case Kind::softmax:
      break;
  }
  refuse_option("loss", "a softmax is not a loss of one score");
}

void Problem::describe(Fields& fields) {
  loss.describe(fields.required());
  fields.number("lambda", lambda, non_negative);
  fields.flag("penalizeIntercept", penalize_intercept);
  fields.choice("combine", combine, "mean, sum");
}

Traits Problem::traits() const {
  if (loss.kind == LossChoice::Kind::softmax) {
    return {.target = Traits::Target::label, .takes_weights = true};
  }
  return loss.kind == LossChoice::Kind::glm ? traits_of(loss.family) : linear_regression;
}

Posed::Posed(const Examples& examples, const Problem& problem)
    : examples_(&examples), problem_(problem) {
  const LossChoice& loss = problem.loss;
  const bool is_softmax = loss.kind == LossChoice::Kind::softmax;
  for (Index i = 0; is_softmax && i < examples.rows(); ++i) {
    classes_ = std::max(classes_, examples.label(i) + 1);
  }
  require_within_limit(classes_ == 1 || classes_ * examples.columns() <= most_columns, "features",
                       "classes times columns may be at most 2,000");
  if (loss.kind == LossChoice::Kind::glm) require_support(examples, family_of(loss.family));

  const bool is_mean = problem.combine == Problem::Combine::mean;
  Combination combination{.scale = is_mean ? 1 / examples.weights.sum() : 1};
  if (problem.lambda > 0) {
    const Index size = classes_ * examples.columns();
    const bool spares_intercept = examples.intercept && !problem.penalize_intercept;
    combination.penalty.setZero(size, size);
    for (Index j = 0; j < size; ++j) {
      if (!spares_intercept || j % examples.columns() > 0)
        combination.penalty(j, j) = problem.lambda;
    }
  }

  if (is_softmax) {
    objective_ = std::make_unique<SoftmaxObjective>(examples, classes_, combination);
  } else {
    auto linear = std::make_unique<LinearObjective>(examples, loss.make(), combination);
    linear_ = linear.get();
    objective_ = std::move(linear);
  }
}

Separation Posed::separation(const Vector& guess) const {
  if (linear_ != nullptr) return find_separation(*linear_, guess);
  return problem_.lambda > 0 ? Separation::none : find_separation(*examples_, classes_, guess);
}

Optimum optimum(const Posed& posed) {
  const Problem& problem = posed.problem();
  Examples examples = posed.examples();
  // A penalized intercept is an ordinary column of ones.
  if (problem.lambda > 0 && problem.penalize_intercept) examples.intercept = false;
  const double total = problem.combine == Problem::Combine::mean ? examples.weights.sum() : 1;
  Optimum found = solve_exactly(examples, problem.loss, problem.lambda * total);
  require_finite_coefficients(found.coefficients);
  found.value = posed.objective().evaluate(found.coefficients).value;
  return found;
}

}  // namespace linlab
