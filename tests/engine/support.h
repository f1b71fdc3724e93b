#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cstdint>
#include <string>

#include "linlab/core/error.h"
#include "linlab/data/examples.h"
#include "linlab/data/random.h"
#include "linlab/data/recipes.h"

namespace linlab::test {

/// Runs the rest of the test case once for each of a few seeds.
inline std::uint64_t each_seed() { return GENERATE(range(std::uint64_t{1}, std::uint64_t{6})); }

inline Matrix normal_matrix(Random& random, Index rows, Index columns) {
  Matrix values(rows, columns);
  for (double& value : values.reshaped()) value = random.normal();
  return values;
}

inline Vector normal_vector(Random& random, Index size) { return normal_matrix(random, size, 1); }

inline Examples drawn(std::string_view recipe, std::uint64_t seed = 1,
                      std::optional<Index> size = {}) {
  const Sample sample = make_sample(recipe, {.seed = seed, .size = size});
  const Index features = sample.feature_count;
  return Examples::from(sample.rows.leftCols(features), sample.rows.col(features));
}

/// The largest difference, relative to the largest wanted entry if that is above 1.
inline double distance(const Matrix& got, const Matrix& wanted) {
  REQUIRE(got.rows() == wanted.rows());
  REQUIRE(got.cols() == wanted.cols());
  REQUIRE(got.allFinite());
  return (got - wanted).cwiseAbs().maxCoeff() / std::fmax(wanted.cwiseAbs().maxCoeff(), 1);
}

/// The code of the InvalidInput that `action` throws.
template <class Action>
std::string refusal(const Action& action) {
  try {
    action();
  } catch (const InvalidInput& error) {
    return error.code();
  }
  return "accepted";
}

}  // namespace linlab::test
