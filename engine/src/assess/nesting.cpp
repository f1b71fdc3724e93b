#include "linlab/assess/nesting.h"

#include <bit>
#include <cmath>

#include "linlab/core/linalg.h"
#include "linlab/data/random.h"
#include "linlab/data/statistics.h"
#include "linlab/family/special.h"
#include "linlab/regression/refinement.h"

namespace linlab {
namespace {

/// A power of two, so that these buckets can be merged into any smaller power.
constexpr Index most_buckets = 512;

}  // namespace

Sketch Sketch::of(const Examples& examples) {
  if (examples.weighted_rows() < examples.rows()) {
    return of(examples.subset(positive_entries(examples.weights)));
  }
  Random random(1);
  Vector multiples(examples.rows());
  for (double& multiple : multiples) multiple = random.uniform(-1, 1);

  const auto buckets = Index(std::bit_ceil(std::size_t(examples.columns() + 4)));
  Sketch sketch{.outcomes = Vector{{multiples.dot(examples.target), multiples.dot(examples.weights),
                                    safe_norm(examples.target), safe_norm(examples.weights)}},
                .scores = fold_rows(examples.offset, multiples, most_buckets)};
  const bool keeps_design = buckets <= most_buckets;
  const Matrix design = keeps_design
                            ? fold_rows(examples.design, examples.sparse, multiples, most_buckets)
                            : Matrix();
  Vector coefficients =
      keeps_design ? column_peaks(design, Vector::Ones(design.rows())) : examples.peaks();
  for (double& entry : coefficients) entry = random.uniform(1, 2) * unit_scale(entry);
  if (keeps_design) {
    add_times(design, coefficients, sketch.scores);
    sketch.design = fold_rows(design, Vector::Ones(design.rows()), buckets);
  } else {
    add_multiple(fold_rows(examples.times(coefficients), multiples, most_buckets).col(0), 1,
                 sketch.scores);
  }
  return sketch;
}

bool Sketch::has_same_outcomes(const Sketch& other) const {
  return scores.size() == other.scores.size() &&
         std::abs(outcomes[0] - other.outcomes[0]) <= 1e-11 * outcomes[2] &&
         std::abs(outcomes[1] - other.outcomes[1]) <= 1e-11 * outcomes[3];
}

bool Sketch::is_same_fit(const Sketch& other) const {
  if (!has_same_outcomes(other) || design.rows() != other.design.rows()) return false;
  if (design.size() == 0) return safe_norm(scores - other.scores) <= 1e-6 * safe_norm(scores);
  for (Index j = 0; j < design.cols(); ++j) {
    const Vector column = design.col(j);
    if (safe_norm(column - other.design.col(j)) > 1e-9 * safe_norm(column)) return false;
  }
  return true;
}

bool Sketch::contains(const Sketch& other) const {
  if (design.size() == 0) return true;
  const Vector wanted =
      fold_rows(other.scores - scores, Vector::Ones(scores.size()), design.rows());
  const Examples gap = Examples::from_design(design, wanted, false, {}, {});
  const Vector no_penalty = Vector::Zero(design.cols());
  const Refined closed = refine_least_squares(gap, no_penalty, factor_design(gap, no_penalty));
  const double size = safe_norm(scores) + safe_norm(other.scores);
  const double terms = column_peaks(design, gap.weights).dot(closed.coefficients.cwiseAbs());
  return safe_norm(closed.residuals) <= 1e-11 * size + 1e-12 * terms;
}

NestedTest f_test(double drop, double df, Statistic dispersion, double df_residual) {
  NestedTest test{.df = df, .df_residual = df_residual};
  if (!dispersion || *dispersion == 0) return test;
  const double statistic = std::max(drop, 0.0) / df / *dispersion;
  test.statistic = statistic;
  test.p_value = f_tail(statistic, df, df_residual);
  return test;
}

NestedTest chi_squared_test(double drop, double df) {
  return {.distribution = "chi-squared",
          .statistic = std::max(drop, 0.0),
          .p_value = chi_squared_tail(drop, static_cast<int>(df)),
          .df = df};
}

}  // namespace linlab
