#pragma once

#include "linlab/assess/influence.h"
#include "linlab/assess/roc.h"
#include "linlab/model/fit.h"

// What can be asked of a fit. All but `vif` need one by least squares or a GLM, with no penalty.

namespace linlab {

/// One entry for each row that was used and has weight.
struct Influence : RowInfluence {
  /// Their positions in the table.
  Indices rows;
};

/// The table must be the one that was fitted.
Influence influence(const Fit& fit, const Table& table);

/// One for each coefficient but the intercept.
Vector vif(const Fit& fit, const Table& table);

/// Tests a fit against a larger one that contains it, on the same rows.
NestedTest anova(const Fit& smaller, const Fit& larger);

/// It refuses a fit that has none, as the option `name`.
const Evidence& evidence_of(const Fit& fit, const char* name = "fit");

Value influence_value(const Influence& found);
Value test_value(const NestedTest& test);

/// Rows with both a label and a score. A label is 1 if it is the second of two classes, else 0.
struct ScoredLabels {
  Vector labels;
  Vector scores;
  Labels classes;

  /// From the columns `labels` and `scores`. The classes are sorted unless they are given.
  static ScoredLabels of(const Table& table, Labels classes = {});
};

}  // namespace linlab
