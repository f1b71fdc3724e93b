#pragma once

#include "linlab/sparse/columns.h"
#include "linlab/table/terms.h"

namespace linlab {

/// The columns of a term that has only factors. A row is 1 in at most one of them.
struct IndicatorRun {
  Index first;
  Index size;
};

/// Which of the `columns` of some terms are best kept sparse: none, unless a run is long.
std::vector<IndicatorRun> sparse_runs(const Terms& terms,
                                      const std::vector<std::vector<Part>>& columns);

/// The shape of a design of `columns` after `ones` columns of ones, with no cells yet. It refuses
/// one that is too large.
SparseColumns lay_out(const std::vector<IndicatorRun>& runs, Index columns, Index ones);

}  // namespace linlab
