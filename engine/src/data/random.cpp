#include "linlab/data/random.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace linlab {
namespace {

std::uint64_t scramble(std::uint64_t z) {
  z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
  z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
  return z ^ (z >> 31U);
}

}  // namespace

Random::Random(std::uint64_t seed, std::uint64_t stream) : state_(seed ^ scramble(stream)) {}

std::uint64_t Random::next() {
  state_ += 0x9e3779b97f4a7c15U;
  return scramble(state_);
}

double Random::uniform(double low, double high) {
  const double unit = (static_cast<double>(next() >> 12U) + 0.5) * 0x1p-52;
  return low + (high - low) * unit;
}

// Box-Muller.
double Random::normal(double mean, double deviation) {
  const double radius = std::sqrt(-2 * std::log(uniform()));
  return mean + deviation * radius * std::cos(2 * std::numbers::pi * uniform());
}

bool Random::bernoulli(double probability) { return uniform() < probability; }

// Marsaglia and Tsang's rejection method; a shape below 1 is drawn as Gamma(shape + 1) U^(1/shape).
double Random::gamma(double shape) {
  const double shrink = shape < 1 ? std::pow(uniform(), 1 / shape) : 1;
  const double d = (shape < 1 ? shape + 1 : shape) - 1.0 / 3;
  while (true) {
    const double z = normal();
    const double root = 1 + z / std::sqrt(9 * d);
    if (root <= 0) continue;
    const double v = root * root * root;
    if (std::log(uniform()) < z * z / 2 + d * (1 - v + std::log(v))) return d * v * shrink;
  }
}

// Counts the arrivals of a unit-rate process before time `mean`. The k-th arrival comes at a
// Gamma(k) time, so a large mean is crossed in jumps that stop 8 deviations short of it.
double Random::poisson(double mean) {
  double arrivals = 0;
  double remaining = mean;
  while (remaining > 100) {
    const double jump = std::floor(remaining - 8 * std::sqrt(remaining));
    remaining -= gamma(jump);
    arrivals += jump;
  }
  const double threshold = std::exp(-remaining);
  double survival = uniform();
  while (survival > threshold) {
    survival *= uniform();
    arrivals += 1;
  }
  return arrivals;
}

Index Random::index(Index size) {
  return static_cast<Index>(next() % static_cast<std::uint64_t>(size));
}

Indices Random::permutation(Index size) {
  Indices order(size);
  std::iota(order.begin(), order.end(), 0);
  for (Index i = size - 1; i > 0; --i) std::swap(order[i], order[index(i + 1)]);
  return order;
}

}  // namespace linlab
