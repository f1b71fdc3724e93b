#include "linlab/diagnose/columns.h"

#include "linlab/data/features.h"

namespace linlab {

void note_constant_columns(const Examples& examples, Report& report) {
  const Index anchor = std::ranges::max_element(examples.weights) - examples.weights.begin();
  Indices constant;
  const Scaling moments = examples.sparse.empty()
                              ? Scaling()
                              : Scaling::of(examples.design, examples.weights, examples.sparse);
  for (Index j = examples.intercept ? 1 : 0; j < examples.columns(); ++j) {
    if (!examples.sparse.empty()) {
      if (moments.scales[j] == 0 && (examples.intercept || moments.means[j] == 0))
        constant.push_back(j);
      continue;
    }
    const double value = examples.design(anchor, j);
    // Without an intercept, a constant other than 0 is a useful column: it stands in for one.
    if (!examples.intercept && value != 0) continue;
    Index i = 0;
    while (i < examples.rows() && (examples.design(i, j) == value || examples.weights[i] == 0)) ++i;
    if (i == examples.rows()) constant.push_back(j);
  }
  if (!constant.empty()) report.notes.push_back({.code = "constant-column", .columns = constant});
}

void describe_columns(const Examples& examples, const Factor& factor, Report& report) {
  report.rank = factor.rank();
  report.condition_number = factor.condition_number;
  note_constant_columns(examples, report);
  for (const Indices& set : factor.dependent_sets) {
    report.notes.push_back({.code = "rank-deficient", .columns = set});
  }
}

}  // namespace linlab
