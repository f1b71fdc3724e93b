#pragma once

#include <cstdint>

#include "linlab/core/types.h"

namespace linlab {

/// SplitMix64 with its own samplers, because the standard library's differ between builds.
/// Shared links store seeds: a change to any draw here changes what those links show.
class Random {
 public:
  /// Each stream of a seed is a separate sequence.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0);

  std::uint64_t next();
  /// Strictly between the bounds.
  double uniform(double low = 0, double high = 1);
  double normal(double mean = 0, double deviation = 1);
  bool bernoulli(double probability);
  /// With scale 1.
  double gamma(double shape);
  double poisson(double mean);
  /// One of 0, ..., size - 1.
  Index index(Index size);
  Indices permutation(Index size);

 private:
  std::uint64_t state_;
};

}  // namespace linlab
