#pragma once

#include "linlab/assess/nesting.h"
#include "linlab/core/fields.h"
#include "linlab/sparse/covariance.h"

namespace linlab {

/// How standard errors are found: from the model's own variance, or from each row's residual.
enum class Errors { classical, hc3 };
inline constexpr const char* error_names = "classical, hc3";

/// What an unpenalized fit keeps of its data, for intervals and tests.
struct Evidence {
  /// For least squares, the sum of squared residuals.
  double deviance = 0;
  double df_residual = 0;
  Statistic dispersion;
  /// If so, tests use t and F in place of the normal and chi-squared.
  bool estimates_dispersion = true;
  double level = 0.95;
  /// Of the coefficients. Its root is empty if they have no standard errors.
  Covariance covariance;
  Sketch sketch;

  void describe(Fields& fields);
  /// Of Student's t; infinite for the normal.
  [[nodiscard]] double freedom() const { return estimates_dispersion ? df_residual : HUGE_VAL; }
};

struct Estimate;

/// Completes an unpenalized estimate with its evidence, its likelihood and the errors asked for.
void add_evidence(Estimate& estimate, const Examples& examples, Evidence evidence, Errors errors);

}  // namespace linlab
