#include "problem.h"

#include "linlab/core/error.h"
#include "linlab/loss/softmax.h"
#include "linlab/regression/glm.h"
#include "readers.h"

namespace linlab::bindings {

Problem::Problem(const val& table, Options options)
    : examples_(read_examples(table, options.flag("intercept", true))),
      lambda_(options.non_negative("lambda", 0)) {
  const std::string loss = options.text("loss");
  if (loss == "softmax") classes_ = table["classCount"].as<int>();
  require_within_limit(classes_ * examples_.columns() <= most_columns, "features",
                       "classes times columns may be at most 2,000");
  if (loss == "glm") require_support(examples_, read_family(options));

  Vector penalty = examples_.slope_penalty(lambda_);
  if (options.flag("penalizeIntercept", true)) penalty.setConstant(lambda_);
  const bool is_mean = options.choice<bool>("combine", {{"mean", true}, {"sum", false}});
  Combination combination{.scale = is_mean ? 1 / examples_.weights.sum() : 1};
  if (lambda_ > 0) combination.penalty = Vector(penalty.replicate(classes_, 1)).asDiagonal();

  if (loss == "softmax") {
    objective_ = std::make_unique<SoftmaxObjective>(examples_, classes_, combination);
  } else {
    auto linear = std::make_unique<LinearObjective>(examples_, read_loss(options), combination);
    linear_ = linear.get();
    objective_ = std::move(linear);
  }
  options.refuse_unknown();
}

Separation Problem::separation(const Vector& guess) const {
  if (linear_ != nullptr) return find_separation(*linear_, guess);
  return lambda_ > 0 ? Separation::none : find_separation(examples_, classes_, guess);
}

Vector Problem::point(Options& options, const char* key) const {
  const Index size = objective_->size();
  return options.has(key) ? options.vector(key, size) : Vector::Zero(size);
}

}  // namespace linlab::bindings
