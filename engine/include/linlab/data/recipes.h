#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "linlab/core/types.h"

namespace linlab {

/// A data set of the courses. Its first columns are the features, then comes the target. Two-class
/// sets add the sign s = 2y - 1, and simulated regressions add the true mean.
struct Sample {
  std::vector<std::string> names;
  Index feature_count = 0;
  Matrix rows;
  /// The coefficients that generated the data, where the truth is a linear model.
  Vector truth;
};

struct RecipeOptions {
  std::uint64_t seed = 1;
  /// Each draw of a seed has new rows from the same truth.
  std::uint64_t draw = 0;
  /// Each of these replaces the recipe's own value.
  std::optional<Index> size;
  std::optional<double> noise;
  std::optional<double> spread;
  std::optional<Index> extra;
};

/// docs/data.md defines each recipe and what the options mean for it.
Sample make_sample(std::string_view recipe, const RecipeOptions& options = {});

}  // namespace linlab
