#pragma once

#include "linlab/data/examples.h"

namespace linlab {

/// What tells whether two fits saw the same rows, and whether one is a special case of the other,
/// once the data are gone. The rows are added up in a few buckets, each with a random multiple.
/// That keeps every linear relation between columns, and almost surely makes no new one.
struct Sketch {
  /// Of the targets and the weights.
  Vector outcomes;
  /// Of the scores at random coefficients, which lie in another model only if all its scores do.
  Vector scores;
  /// Of the design, in somewhat more buckets than it has columns. Empty if that would be over 512.
  Matrix design;

  static Sketch of(const Examples& examples);

  [[nodiscard]] bool has_same_outcomes(const Sketch& other) const;
  [[nodiscard]] bool is_same_fit(const Sketch& other) const;
  /// Whether some coefficients of this model give the other's scores.
  [[nodiscard]] bool contains(const Sketch& other) const;
};

struct NestedTest {
  /// "F" or "chi-squared".
  const char* distribution = "F";
  /// Empty if the larger model leaves no noise to compare with.
  Statistic statistic;
  Statistic p_value;
  double df = 0;
  /// The second degrees of freedom of F.
  Statistic df_residual;
};

/// The F test of a drop in deviance, against the larger model's estimate of the dispersion.
NestedTest f_test(double drop, double df, Statistic dispersion, double df_residual);
/// The likelihood-ratio test, where the dispersion is known to be 1.
NestedTest chi_squared_test(double drop, double df);

}  // namespace linlab
