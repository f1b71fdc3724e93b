#pragma once

#include "linlab/core/double_double.h"
#include "linlab/data/examples.h"

namespace linlab {

struct PrecisePull {
  Vector residuals;
  std::vector<DoubleDouble> pull;
};

/// r = target_scale y - Bx and B'Wr, with sums and products in double-double. B holds the given
/// `columns` of the design, with their rounding errors, each multiplied by its power of two.
PrecisePull precise_pull(const Examples& examples, const Indices& columns, const Vector& scale,
                         double target_scale, const std::vector<DoubleDouble>& x);

/// The same at a quarter of the cost, and about 20 bits beyond doubles in place of 53: each number
/// is split so that the leading products add up exactly (Ozaki, Ogita, Oishi and Rump 2012). It
/// takes every column, scaled to a weighted length below 2, and no weight may be 0.
PrecisePull split_pull(const Examples& examples, const Vector& scale, double target_scale,
                       const std::vector<DoubleDouble>& x);

/// Worst-case bounds on what `split_pull` loses.
struct SplitErrors {
  /// The weighted length of the residuals' errors, over sum |x|.
  double residuals;
  /// The further error of each pull, over the weighted length of the residuals.
  double pull;
};
SplitErrors split_errors(const Examples& examples);

}  // namespace linlab
