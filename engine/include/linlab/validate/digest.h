#pragma once

#include <memory>

#include "linlab/data/row_summary.h"
#include "linlab/validate/folds.h"
#include "linlab/validate/trial.h"

namespace linlab {

/// The folds of a tall table as their moments, which are all that a ridge or a lasso needs. One
/// pass over the rows then serves every fold and penalty. A fold's fit and scaling still come from
/// the moments of the other folds alone.
class Digest {
 public:
  /// Null if the table is small, if its columns would depend on the training rows in more than
  /// their scaling, or if the moments would lose digits.
  static std::shared_ptr<const Digest> of(const Trial& trial, const Truth& truth,
                                          const Split& split);

  /// It stands in for the design of the rows outside a fold, or of all of them.
  [[nodiscard]] const Design& without(Index fold) const { return designs_[fold]; }
  [[nodiscard]] const Design& whole() const { return designs_.back(); }

  [[nodiscard]] const RowSummary& held_out(Index fold) const { return parts_[fold]; }

 private:
  /// By fold. The last is for the rows that are never held out.
  std::vector<RowSummary> parts_;
  std::vector<Design> designs_;
};

}  // namespace linlab
