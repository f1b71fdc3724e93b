#pragma once

#include <memory>

#include "linlab/diagnose/separation.h"
#include "linlab/loss/linear_objective.h"
#include "linlab/table/inputs.h"

namespace linlab {

/// A loss as a caller asks for it.
struct LossChoice {
  enum class Kind {
    squared,
    absolute,
    huber,
    student,
    logistic,
    logistic_base_2,
    hinge,
    squared_hinge,
    perceptron,
    squared_margin,
    exponential,
    zero_one,
    glm,
    softmax
  };

  Kind kind = Kind::squared;
  double delta = huber_delta;
  double df = student_freedom;
  double scale = 1;
  FamilyKind family = FamilyKind::gaussian;
  std::optional<Link> link;

  void describe(Fields& fields);
  /// It refuses a softmax, which is no loss of one score.
  [[nodiscard]] Loss make() const;
};

/// The objective of the courses: the mean loss + (lambda / 2) |theta|^2.
struct Problem {
  enum class Combine { mean, sum };

  LossChoice loss = {};
  double lambda = 0;
  bool penalize_intercept = true;
  Combine combine = Combine::mean;

  void describe(Fields& fields);
  [[nodiscard]] Traits traits() const;
};

/// A problem on some examples, which must outlive it.
class Posed {
 public:
  Posed(const Examples& examples, const Problem& problem);

  [[nodiscard]] const Examples& examples() const { return *examples_; }
  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const Objective& objective() const { return *objective_; }
  /// Null for a softmax.
  [[nodiscard]] const LinearObjective* linear() const { return linear_; }
  [[nodiscard]] Separation separation(const Vector& guess) const;

 private:
  const Examples* examples_;
  Problem problem_;
  Index classes_ = 1;
  std::unique_ptr<Objective> objective_;
  const LinearObjective* linear_ = nullptr;
};

struct Optimum {
  Report report;
  Vector coefficients;
  double value = 0;
};

/// The minimizer, by the solver that the matching kind of model uses.
Optimum optimum(const Posed& posed);

}  // namespace linlab
