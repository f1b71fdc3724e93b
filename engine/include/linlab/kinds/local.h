#pragma once

#include "linlab/model/estimate.h"

namespace linlab {

/// At each query q, the polynomial that minimizes sum exp(-|x - q|^2 / (2 tau^2)) r^2.
template <Index Degree>
struct LocalModel {
  static constexpr const char* kind = Degree == 1 ? "lwr" : "nadaraya-watson";

  double tau = 1;
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const { return {.needs_intercept = true}; }

  void describe(Fields& fields) {
    fields.number("tau", tau, positive);
    fields.choose("kernel", 0, "gaussian");
  }

  Estimate fit(Examples& examples) const {
    return rule_estimate(LocalRule{examples.features(), examples.target, tau, Degree});
  }
};

using Lwr = LocalModel<1>;
using NadarayaWatson = LocalModel<0>;

}  // namespace linlab
