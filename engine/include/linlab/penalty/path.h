#pragma once

#include "linlab/core/report.h"
#include "linlab/data/examples.h"
#include "linlab/family/family.h"

namespace linlab {

/// The penalties of a path: those given, or `count` that fall geometrically.
struct Penalties {
  Vector given;
  Index count = 100;
  /// The last over the first. By default it suits the data.
  std::optional<double> ratio;
  /// Only the penalties are wanted, and nothing is fitted.
  bool is_only_a_plan = false;

  void describe(Fields& fields);
};

/// An entry, or a row, for each penalty.
struct PenaltyPath {
  Vector penalties;
  Matrix coefficients;
  Vector deviances;
  /// The lasso's nonzero coefficients, or the trace of ridge's hat matrix. The intercept counts.
  Vector effective_df;
  std::vector<Status> statuses;
};

/// Minimizes `multiple` times (deviance / 2 + (l2 / 2) sum beta^2), plus each penalty times
/// sum |beta|. The chosen penalties start where every slope is 0.
PenaltyPath elastic_net_path(const Examples& examples, const Family& family, Link link, double l2,
                             double multiple, const Penalties& penalties,
                             const Stopping& stopping = {});

/// Minimizes sum w r^2 + penalty sum beta^2. The chosen penalties run from keeping a hundredth of
/// the strongest direction to keeping nearly all of the weakest.
PenaltyPath ridge_path(const Examples& examples, const Penalties& penalties);

}  // namespace linlab
