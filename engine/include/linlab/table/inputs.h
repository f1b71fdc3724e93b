#pragma once

#include "linlab/core/fields.h"
#include "linlab/family/family.h"

namespace linlab {

/// What a kind of model asks of a table.
struct Traits {
  /// `either` is a number, unless the column is text or its two classes are given.
  enum class Target { number, label, either };

  Target target = Target::number;
  bool takes_weights = false;
  bool takes_offset = false;
  bool needs_intercept = false;
  /// An SVM's option `degree` is its kernel's.
  bool has_own_degree = false;
  /// Whether its solver takes the indicators of many levels as sparse columns.
  bool takes_sparse = false;
  /// How an offset bears on the target. An empty link is the family's own.
  FamilyKind family = FamilyKind::gaussian;
  std::optional<Link> link = {};
};

struct Baseline {
  /// The name of a factor, or of its column.
  std::string factor;
  Label level;
};

/// The options that every kind of model shares: how a table becomes its design.
struct Inputs {
  bool intercept = true;
  bool standardize = false;
  /// Replaces a single feature by its powers.
  Index degree = 1;
  /// Keeps only this many columns: those most correlated with the target.
  std::optional<Index> screen;
  /// The names of columns.
  std::optional<std::string> weights;
  std::optional<std::string> offset;
  /// In order; of two, the second is the positive one. Sorted if empty.
  Labels classes;
  /// Levels to put first, in place of the first in sorted order.
  std::vector<Baseline> baselines;

  void describe(Fields& fields, const Traits& traits);
};

}  // namespace linlab
