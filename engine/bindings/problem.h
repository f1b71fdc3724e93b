#pragma once

#include <memory>

#include "linlab/diagnose/separation.h"
#include "linlab/loss/linear_objective.h"
#include "options.h"

namespace linlab::bindings {

/// Examples with an objective on them, as the calls that evaluate and minimize take them.
class Problem {
 public:
  Problem(const val& table, Options options);
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;

  [[nodiscard]] const Objective& objective() const { return *objective_; }
  /// Null for a softmax.
  [[nodiscard]] const LinearObjective* linear() const { return linear_; }
  [[nodiscard]] Separation separation(const Vector& guess) const;
  /// The option `key`, or zeros.
  [[nodiscard]] Vector point(Options& options, const char* key) const;

 private:
  Examples examples_;
  Index classes_ = 1;
  double lambda_ = 0;
  std::unique_ptr<Objective> objective_;
  const LinearObjective* linear_ = nullptr;
};

}  // namespace linlab::bindings
