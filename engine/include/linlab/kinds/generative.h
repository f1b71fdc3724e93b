#pragma once

#include "linlab/model/estimate.h"

namespace linlab {

inline constexpr Traits generative{.target = Traits::Target::label, .needs_intercept = true};

/// The most likely Gaussian for each class.
struct Gda {
  static constexpr const char* kind = "gda";

  bool shared_covariance = true;
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const { return generative; }

  void describe(Fields& fields) { fields.flag("sharedCovariance", shared_covariance); }

  Estimate fit(Examples& examples) const {
    return rule_estimate(GaussianClasses::fit(examples, shared_covariance));
  }
};

/// The rate of each 0/1 feature in each class.
struct BernoulliBayes {
  static constexpr const char* kind = "naive-bayes";

  /// Added to the count of each outcome.
  double smoothing = 1;
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const { return generative; }

  void describe(Fields& fields) { fields.number("smoothing", smoothing, positive); }

  Estimate fit(Examples& examples) const {
    return rule_estimate(NaiveBayes::fit(examples, smoothing));
  }
};

}  // namespace linlab
