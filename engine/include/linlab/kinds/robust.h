#pragma once

#include "linlab/loss/loss.h"
#include "linlab/model/estimate.h"
#include "linlab/regression/robust.h"

namespace linlab {

inline Estimate robust_estimate(const Examples& examples, const RobustFit& fit) {
  Estimate estimate = mean_estimate(examples, fit.report, fit.coefficients);
  estimate.details.with("objective", fit.objective).with("scale", fit.scale);
  return estimate;
}

/// The unit of the residuals: "mad" if it is estimated, "fixed" for 1, or any number.
inline void describe_scale(Fields& fields, std::optional<double>& scale) {
  const char* names = "mad, fixed";
  const Value given = fields.usually("mad").other("scale", scale, "choice", names);
  if (given.type() == Value::Type::text) {
    if (position_among(names, given.text(), "scale") == 1) scale = 1;
  } else if (!given.is_none()) {
    scale = given.number("scale");
  }
  if (scale) positive.check("scale", *scale);
}

/// Minimizes sum w |r|.
struct Lad {
  static constexpr const char* kind = "lad";

  Stopping stopping = {};
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const { return linear_regression; }

  void describe(Fields& fields) { stopping.describe(fields); }

  Estimate fit(Examples& examples) const {
    return robust_estimate(examples, fit_least_absolute(absorb_offset(examples), stopping));
  }
};

/// Minimizes sum w rho(r), which is r^2 / 2 up to k = delta scale and k (|r| - k / 2) beyond.
struct Huber {
  static constexpr const char* kind = "huber";

  double delta = huber_delta;
  /// If empty, it is estimated as median |r| / 0.6745.
  std::optional<double> scale;
  Stopping stopping = {};
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const { return linear_regression; }

  void describe(Fields& fields) {
    fields.number("delta", delta, positive);
    describe_scale(fields, scale);
    stopping.describe(fields);
  }

  Estimate fit(Examples& examples) const {
    return robust_estimate(examples, fit_huber(absorb_offset(examples), delta, scale, stopping));
  }
};

/// Minimizes sum w (df + 1) / 2 log(1 + (r / scale)^2 / df), from the least-absolute fit.
struct StudentT {
  static constexpr const char* kind = "student-t";

  double df = student_freedom;
  std::optional<double> scale;
  Stopping stopping = {};
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const { return linear_regression; }

  void describe(Fields& fields) {
    fields.number("df", df, positive);
    describe_scale(fields, scale);
    stopping.describe(fields);
  }

  Estimate fit(Examples& examples) const {
    return robust_estimate(examples, fit_student(absorb_offset(examples), df, scale, stopping));
  }
};

}  // namespace linlab
