#include "linlab/kernels/elementwise.h"

#include <array>
#include <cmath>
#include <numbers>

#include "lanes.h"

namespace linlab {
namespace kernels {
namespace {

// log 2 in two parts. The first has 32 bits, so a multiple of it is exact.
constexpr double log2_high = 0x1.62e42fee00000p-1;
constexpr double log2_low = 0x1.a39ef35793c76p-33;
// Adding this rounds to a whole number, which then stands in the low bits.
constexpr double rounder = 0x1.8p52;

/// c[0] + c[1] x + ..., as two chains in x^2 that the processor can overlap.
template <std::size_t size>
inline Pair polynomial(const std::array<double, size>& c, Pair x) {
  static_assert(size % 2 == 0);
  const Pair square = x * x;
  Pair even = both(c[size - 2]);
  Pair odd = both(c[size - 1]);
  for (std::size_t k = size - 2; k > 0; k -= 2) {
    even = even * square + c[k - 2];
    odd = odd * square + c[k - 1];
  }
  return even + odd * x;
}

/// e^x = 2^k e^r with |r| <= log(2) / 2, for |x| <= 700.
inline Pair exp_of(Pair x) {
  constexpr auto from_the_square = [] {
    std::array<double, 12> inverse_factorials{0.5};
    for (std::size_t k = 1; k < 12; ++k) {
      inverse_factorials[k] = inverse_factorials[k - 1] / static_cast<double>(k + 2);
    }
    return inverse_factorials;
  }();
  const Pair shifted = x * std::numbers::log2e + rounder;
  const Pair k = shifted - rounder;
  const Pair r = (x - k * log2_high) - k * log2_low;
  const Pair power = std::bit_cast<Pair>((std::bit_cast<Bits>(shifted) + 1023) << 52);
  return (1 + (r + r * r * polynomial(from_the_square, r))) * power;
}

/// log x = k log 2 + 2 atanh((m - 1) / (m + 1)) with m near 1, for a positive normal x.
inline Pair log_of(Pair x) {
  constexpr std::array<double, 10> odd_inverses = {1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,
                                                   1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17,
                                                   1.0 / 19, 1.0 / 21};
  const Bits biased = std::bit_cast<Bits>(x * std::numbers::sqrt2) >> 52;
  const Pair k =
      std::bit_cast<Pair>(biased | std::bit_cast<std::uint64_t>(0x1p52)) - (0x1p52 + 1023);
  const Pair m = std::bit_cast<Pair>(std::bit_cast<Bits>(x) - ((biased - 1023) << 52));
  const Pair s = (m - 1) / (m + 1);
  const Pair tail = 2 * s * (s * s) * polynomial(odd_inverses, s * s);
  return k * log2_high + (2 * s + (tail + k * log2_low));
}

struct LossPair {
  Pair value;
  Pair slope;
  Pair curvature;
};

inline LossPair logistic_pair(Pair score, Pair y) {
  const Pair sign = 2 * y - 1;
  const Pair t = sign * score;
  const Pair small = exp_of(t > 0 ? -t : t);
  const Pair sum = 1 + small;
  const Pair share = 1 / sum;
  // The second term restores what rounding 1 + small lost.
  const Pair log1p = log_of(sum) + (small - (sum - 1)) * share;
  return {.value = (t > 0 ? both(0) : -t) + log1p,
          .slope = -sign * (t > 0 ? small : both(1)) * share,
          .curvature = small * share * share};
}

inline LossPair poisson_pair(Pair score, Pair y) {
  const Pair mean = exp_of(score);
  const Pair excess = (y - mean) / mean;
  const Pair ratio = y > 0 ? y / mean : both(1);
  // Near the mean the loss is second order, and needs what rounding the ratio lost.
  const Pair lost = excess * excess < 0.25 ? (excess - (ratio - 1)) * (1 - excess) : both(0);
  return {.value = y * (log_of(ratio) + lost) - (y - mean), .slope = mean - y, .curvature = mean};
}

/// An odd last row is paired with itself.
template <LossPair (*loss)(Pair, Pair)>
void fill_rows(const LossRows& rows) {
  const auto [size, scores, targets, values, slopes, curvatures] = rows;
  for (Index i = 0; i < size; i += 2) {
    const Index j = std::min(i + 1, size - 1);
    const LossPair at = loss(Pair{scores[i], scores[j]}, Pair{targets[i], targets[j]});
    values[j] = at.value[1];
    values[i] = at.value[0];
    slopes[j] = at.slope[1];
    slopes[i] = at.slope[0];
    curvatures[j] = at.curvature[1];
    curvatures[i] = at.curvature[0];
  }
}

/// With no branch on the data, which would be mispredicted half the time.
template <class Test>
bool holds_for_all(const LossRows& rows, Test test) {
  Index failures = 0;
  for (Index i = 0; i < rows.size; ++i) {
    failures += Index{!(std::abs(rows.scores[i]) < 300)} + Index{!test(rows.targets[i])};
  }
  return failures == 0;
}

}  // namespace
}  // namespace kernels

void exponentiate(Eigen::Ref<Vector> values, double floor) {
  using namespace kernels;
  const auto floored_exp = [floor](Pair x) {
    const Pair power = exp_of(x);
    return x < floor ? both(0) : power;
  };
  double* cells = values.data();
  Index i = 0;
  // Two pairs at a time, since each alone is a long chain of dependent operations.
  for (; i + 4 <= values.size(); i += 4) {
    const std::array made = {floored_exp(load(cells + i)), floored_exp(load(cells + i + 2))};
    store(cells + i, made[0]);
    store(cells + i + 2, made[1]);
  }
  for (; i < values.size(); ++i) cells[i] = floored_exp(both(cells[i]))[0];
}

bool logistic_rows(const LossRows& rows) {
  if (!kernels::holds_for_all(rows, [](double y) { return y * y == y && y < 2; })) return false;
  kernels::fill_rows<kernels::logistic_pair>(rows);
  return true;
}

bool poisson_rows(const LossRows& rows) {
  const auto is_ordinary = [](double y) { return y * (y - 1e-100) >= 0 && y >= 0 && y < 1e100; };
  if (!kernels::holds_for_all(rows, is_ordinary)) return false;
  kernels::fill_rows<kernels::poisson_pair>(rows);
  return true;
}

}  // namespace linlab
