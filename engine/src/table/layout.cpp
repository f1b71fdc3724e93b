#include "linlab/table/layout.h"

#include <algorithm>

#include "linlab/core/error.h"

namespace linlab {

std::vector<IndicatorRun> sparse_runs(const Terms& terms,
                                      const std::vector<std::vector<Part>>& columns) {
  constexpr Index worth_a_layout = 32;
  constexpr Index worth_joining = 8;
  std::vector<IndicatorRun> runs;
  if (!terms.screened.empty() || terms.map.degree != 1) return runs;
  Index longest = 0;
  for (Index first = 0, end = 0; first < count(columns); first = end) {
    const std::vector<Part>& parts = columns[first];
    while (end < count(columns) &&
           std::ranges::equal(columns[end], parts, {}, &Part::variable, &Part::variable)) {
      ++end;
    }
    const auto is_factor = [&](const Part& part) {
      return terms.levels_of(terms.outline.variables[part.variable]) != nullptr;
    };
    if (end - first < worth_joining || !std::ranges::all_of(parts, is_factor)) continue;
    runs.push_back({first, end - first});
    longest = std::max(longest, end - first);
  }
  if (longest < worth_a_layout) runs.clear();
  return runs;
}

SparseColumns lay_out(const std::vector<IndicatorRun>& runs, Index columns, Index ones) {
  SparseColumns sparse;
  if (runs.empty()) return sparse;
  sparse.columns = ones + columns;
  Index next = 0;
  for (const auto [first, size] : runs) {
    for (; next < ones + first; ++next) sparse.dense_at.push_back(next);
    next += size;
    if (size <= sparse.levels) continue;
    sparse.first_level = ones + first;
    sparse.levels = size;
  }
  for (; next < sparse.columns; ++next) sparse.dense_at.push_back(next);
  require_within_limit(double(columns) * double(columns - sparse.levels) <= 5e6, "features",
                       "all columns times those beside the widest factor may be at most 5 million");
  return sparse;
}

}  // namespace linlab
