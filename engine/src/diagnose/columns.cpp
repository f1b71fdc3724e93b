#include "linlab/diagnose/columns.h"

namespace linlab {

void note_constant_columns(const Examples& examples, Report& report) {
  const Index anchor = std::ranges::max_element(examples.weights) - examples.weights.begin();
  Indices constant;
  for (Index j = examples.intercept ? 1 : 0; j < examples.columns(); ++j) {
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
