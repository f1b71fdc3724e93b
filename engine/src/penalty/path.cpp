#include "linlab/penalty/path.h"

#include <algorithm>
#include <cmath>

#include "linlab/data/statistics.h"
#include "linlab/penalty/elastic_net.h"
#include "linlab/penalty/shrinkage.h"
#include "linlab/sparse/ridge.h"

namespace linlab {
namespace {

/// A path with its penalties, and room for the rest.
PenaltyPath planned(const Penalties& wanted, double first, double ratio, Index columns) {
  const Index size = wanted.given.size() > 0 ? wanted.given.size() : wanted.count;
  require_option(size > 0, "count", "a path needs a penalty");
  require_within_limit(size <= 10'000 && double(size) * double(columns) <= 2e6, "penalties",
                       "a path has at most 10,000 penalties, and 2 million coefficients");
  ratio = wanted.ratio.value_or(ratio);
  require_option(ratio > 0 && ratio < 1, "ratio", "it must be between 0 and 1");
  Vector penalties = wanted.given;
  if (penalties.size() == 0) {
    penalties.resize(size);
    // Where no penalty changes the fit, any will do.
    const double top = first > 0 ? first : 1;
    const auto last = double(std::max<Index>(size - 1, 1));
    for (Index k = 0; k < size; ++k) penalties[k] = top * std::pow(ratio, double(k) / last);
  }
  require_option(penalties.allFinite() && penalties.minCoeff() >= 0, "penalties",
                 "each must be a finite number, and not negative");
  return {.penalties = penalties,
          .coefficients = Matrix(size, columns),
          .deviances = Vector(size),
          .effective_df = Vector(size),
          .statuses = std::vector(size, Status::converged)};
}

/// From well above the square of the strongest singular value to well below that of the weakest.
/// The more rows there are, the less shrinkage is worth having, so the further down it goes.
PenaltyPath planned_ridge(const Penalties& wanted, double strongest, double weakest,
                          const Examples& examples) {
  const double first = std::fmin(100 * strongest * strongest, 1e300);
  const double reach = 0.01 / std::clamp(examples.weights.sum(), 100.0, 1e6);
  const double ratio = std::fmax(reach * std::pow(weakest / strongest, 2), 1e-300);
  return planned(wanted, first, std::fmin(ratio, reach), examples.columns());
}

void keep(const ElasticNetFit& fit, Index k, PenaltyPath& path) {
  path.coefficients.row(k) = fit.coefficients;
  path.deviances[k] = fit.deviance;
  path.effective_df[k] = fit.effective_df;
  path.statuses[k] = fit.report.status;
}

}  // namespace

void Penalties::describe(Fields& fields) {
  static constexpr Range counts = whole_numbers(1, 10'000);
  const Value listed = fields.other("penalties", given);
  if (!listed.is_none()) {
    given = listed.vector("penalties");
    require_option(given.size() > 0, "penalties", "give at least one, or leave them out");
  }
  const char* needs = "if no penalties are given";
  fields.only_if(given.size() == 0, needs).whole("count", count, counts);
  fields.only_if(given.size() == 0, needs).number("ratio", ratio, fraction);
}

PenaltyPath elastic_net_path(const Examples& examples, const Family& family, Link link, double l2,
                             double multiple, const Penalties& penalties,
                             const Stopping& stopping) {
  ElasticNet solver(examples, family, link, l2, stopping);
  const double ratio = examples.weighted_rows() > examples.columns() ? 1e-4 : 1e-2;
  PenaltyPath path =
      planned(penalties, multiple * solver.largest_penalty(), ratio, examples.columns());
  if (penalties.is_only_a_plan) return path;
  solver.prepare_for_many_fits();
  // snippet: path
  // From the largest penalty down, each fit starts at the one before and has little to do.
  for (const Index k : ascending_order(-path.penalties)) {
    const double l1 = path.penalties[k] / multiple;
    keep(l1 > 0 ? solver.fit(l1) : fit_elastic_net(examples, family, link, 0, l2, stopping), k,
         path);
  }
  // end snippet
  return path;
}

PenaltyPath ridge_path(const Examples& examples, const Penalties& penalties) {
  if (!examples.sparse.empty()) {
    const auto [strongest, weakest] =
        penalties.given.size() > 0 ? std::pair(1.0, 1.0) : extreme_singular_values(examples);
    PenaltyPath path = planned_ridge(penalties, strongest, weakest, examples);
    if (!penalties.is_only_a_plan) fill_ridge_path(examples, path);
    return path;
  }
  const Shrinkage shrinkage(examples);
  const Vector& values = shrinkage.singular_values();
  const double strongest = values.size() > 0 ? values[0] : 1;
  const double weakest = values.size() > 0 ? values[values.size() - 1] : 1;
  PenaltyPath path = planned_ridge(penalties, strongest, weakest, examples);
  for (Index k = 0; k < path.penalties.size(); ++k) {
    if (path.penalties[k] == 0) {
      keep(fit_elastic_net(examples, gaussian_family, Link::identity, 0, 0), k, path);
      continue;
    }
    const Vector factors = shrinkage.ridge_factors(path.penalties[k]);
    path.coefficients.row(k) = shrinkage.coefficients(factors);
    path.deviances[k] = shrinkage.rss(factors);
    path.effective_df[k] = shrinkage.effective_df(factors);
  }
  return path;
}

}  // namespace linlab
