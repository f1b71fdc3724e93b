// Exponentials, logarithms and the losses made of them, with no branch on the data.
#pragma once

#include <array>
#include <numbers>

#include "lanes.h"

namespace linlab::kernels {
namespace {

using Bits = std::uint64_t __attribute__((vector_size(8 * lanes)));

inline Bits bits_of(Lanes x) { return std::bit_cast<Bits>(x); }
inline Lanes from_bits(Bits x) { return std::bit_cast<Lanes>(x); }

/// Kept in memory: WebAssembly's engines rebuild a literal at each use, which costs more than the
/// arithmetic does.
using Constant = const volatile Lanes;

/// An exponent is split into a multiple of log(2) / 2^`table_bits` and a rest. Two lanes are
/// quickly filled from a table, which makes the rest small; wider vectors do better with a longer
/// series.
constexpr int table_bits = lanes == 2 ? 8 : 0;
constexpr Size table_size = Size{1} << table_bits;

Constant steps_per_unit = all(std::numbers::log2e * table_size);
Constant ln_2 = all(std::numbers::ln2);
// The step in two parts. The first has 32 bits, so a multiple of it is exact.
Constant minus_step_high = all(-0x1.62e42fee00000p-1 / table_size);
Constant minus_step_low = all(-0x1.a39ef35793c76p-33 / table_size);
/// Adding this rounds to a whole number, which then stands in the low bits.
Constant rounder = all(0x1.8p52);
Constant biased_rounder = all(0x1.8p52 + 1023);
Constant lowest_exponent = all(-700);
Constant one = all(1);
Constant one_and_a_half = all(1.5);

// Taylor series, economized to ten terms by Chebyshev polynomials. Each is within about 1e-16.
using Series = Constant[10];
/// (e^r - 1 - r) / r^2, for |r| <= log(2) / 2.
Series exp_series = {all(0.5000000000000001),     all(0.1666666666666667),
                     all(0.04166666666662413),    all(0.008333333333326136),
                     all(0.001388888891721154),   all(0.00019841269874817515),
                     all(2.4801521299750923e-05), all(2.75572554044176e-06),
                     all(2.7620086491464514e-07), all(2.5105215165649368e-08)};
/// (2 atanh(s) - 2 s) / s^3 as a function of s^2, for |s| <= 1 / 3.
Series atanh_series = {all(0.6666666666666666),  all(0.4000000000001491),  all(0.2857142856702906),
                       all(0.22222222724818763), all(0.1818178909298275),  all(0.15385579010258624),
                       all(0.1331400728267029),  all(0.12002293995427313), all(0.08794866738949667),
                       all(0.16175806908145096)};

/// As two chains in x^2, which the processor can overlap.
inline Lanes sum_of(Series& c, Lanes x) {
  const Lanes square = x * x;
  Lanes even = c[8];
  Lanes odd = c[9];
  for (Size k = 6; k >= 0; k -= 2) {
    even = multiply_add(even, square, c[k]);
    odd = multiply_add(odd, square, c[k + 1]);
  }
  return multiply_add(odd, x, even);
}

/// The bits of 2^(j / table_size), less what j adds to them in `exp_of`.
constexpr auto step_powers = [] {
  std::array<std::uint64_t, table_size> powers{};
  for (Size j = 0; j < table_size; ++j) {
    const long double x = std::numbers::ln2_v<long double> * j / table_size;
    long double power = 1;
    for (int k = 24; k > 0; --k) power = 1 + power * x / k;
    powers[j] =
        std::bit_cast<std::uint64_t>(double(power)) - (std::uint64_t(j) << (52 - table_bits));
  }
  return powers;
}();

Constant taylor[] = {all(1.0 / 2), all(1.0 / 6), all(1.0 / 24)};

/// e^x = 2^(k / table_size) e^r with |r| at most half a step, for |x| <= 700.
inline Lanes exp_of(Lanes x) {
  const Lanes shifted = multiply_add(x, steps_per_unit, rounder);
  const Lanes k = shifted - rounder;
  const Lanes r = multiply_add(k, minus_step_low, multiply_add(k, minus_step_high, x));
  const Bits steps = bits_of(shifted);
  const Bits shifted_steps = steps << (52 - table_bits);
  if constexpr (table_size == 1) {
    const Lanes power = from_bits(shifted_steps + bits_of(one));
    return (one + multiply_add(r * r, sum_of(exp_series, r), r)) * power;
  } else {
    const Bits entries{step_powers[steps[0] % table_size], step_powers[steps[1] % table_size]};
    const Lanes power = from_bits(shifted_steps + entries);
    const Lanes series = multiply_add(r * r, taylor[2], multiply_add(r, taylor[1], taylor[0]));
    return multiply_add(power, multiply_add(r * r, series, r), power);
  }
}

/// log((1 + s) / (1 - s)), for |s| <= 1 / 3.
inline Lanes twice_atanh(Lanes s) {
  const Lanes square = s * s;
  return multiply_add(s * square, sum_of(atanh_series, square), s + s);
}

/// log(a / b) = k log 2 + log(a / c), where c = 2^k b is near a. Then a - c is exact, so a ratio
/// near 1 keeps its digits. Both are positive and normal, and within 2^1000 of each other.
inline Lanes log_of_ratio(Lanes a, Lanes b) {
  // The difference of the bits is nearly log2(a / b), with 52 binary places.
  const Bits biased = (bits_of(a) - bits_of(b) + bits_of(one_and_a_half)) >> 52;
  const Lanes k = from_bits(biased + bits_of(rounder)) - biased_rounder;
  const Lanes c = from_bits(bits_of(b) + (biased << 52) - bits_of(one));
  return multiply_add(k, ln_2, twice_atanh((a - c) / (a + c)));
}

/// Calls `step` on whole vectors of rows. The last few rows are copied into one of their own.
template <Size inputs, Size outputs, class Step>
inline void for_vectors(Size size, const double* const (&from)[inputs],
                        double* const (&to)[outputs], Step step) {
  const Size whole = size - size % lanes;
  step(from, to, whole);
  if (whole == size) return;
  double cells[inputs + outputs][lanes];
  const double* padded_from[inputs];
  double* padded_to[outputs];
  for (Size k = 0; k < inputs; ++k) {
#pragma GCC unroll 1
    for (Size i = 0; i < lanes; ++i) cells[k][i] = from[k][lesser(whole + i, size - 1)];
    padded_from[k] = cells[k];
  }
  for (Size k = 0; k < outputs; ++k) padded_to[k] = cells[inputs + k];
  step(padded_from, padded_to, lanes);
#pragma GCC unroll 1
  for (Size i = whole; i < size; ++i) {
    for (Size k = 0; k < outputs; ++k) to[k][i] = padded_to[k][i - whole];
  }
}

[[gnu::noinline]] void exp_vectors(const double* from, double* to, Size size, double floor) {
#pragma GCC unroll 1
  for (Size i = 0; i < size; i += lanes) {
    const Lanes x = load(from + i);
    const Lanes power = exp_of(x);
    store(to + i, x < floor ? Lanes{} : power);
  }
}

/// In three stages, since the processor overlaps short chains of operations better than long ones.
[[gnu::noinline]] void logistic_vectors(const double* const* from, double* const* to, Size size) {
  constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63;
  const double* scores = from[0];
  const double* targets = from[1];
  const auto [values, slopes, curvatures] = Derivatives{to[0], to[1], to[2]};
#pragma GCC unroll 1
  for (Size i = 0; i < size; i += lanes) {
    store(values + i, exp_of(from_bits(load<Bits>(scores + i) | sign_bit)));
  }
#pragma GCC unroll 1
  for (Size i = 0; i < size; i += lanes) {
    const Lanes small = load(values + i);  // e^-|score|
    store(curvatures + i, twice_atanh(small / ((one + one) + small)));
  }
#pragma GCC unroll 1
  for (Size i = 0; i < size; i += lanes) {
    const Lanes small = load(values + i);
    const Lanes y = load(targets + i);
    const Lanes against = one - (y + y);
    const Lanes miss = against * load(scores + i);  // Minus the margin.
    const Lanes share = one / (one + small);
    const Lanes lesser_chance = small * share;
    store(values + i, (miss < 0 ? Lanes{} : miss) + load(curvatures + i));
    store(slopes + i, against * (miss < 0 ? lesser_chance : share));
    store(curvatures + i, lesser_chance * share);
  }
}

[[gnu::noinline]] void poisson_vectors(const double* const* from, double* const* to, Size size) {
  const double* targets = from[1];
  const auto [values, slopes, means] = Derivatives{to[0], to[1], to[2]};
  exp_vectors(from[0], means, size, -700);
#pragma GCC unroll 1
  for (Size i = 0; i < size; i += lanes) {
    const Lanes y = load(targets + i);
    const Lanes mean = load(means + i);
    store(values + i, multiply_add(y, log_of_ratio(y > 0 ? y : mean, mean), mean - y));
    store(slopes + i, mean - y);
  }
}

[[gnu::noinline]] void log_vectors(const double* const* from, double* const* to, Size size) {
#pragma GCC unroll 1
  for (Size i = 0; i < size; i += lanes) {
    store(to[0] + i, log_of_ratio(load(from[0] + i), one));
  }
}

void exponentiate(double* values, Size size, double floor) {
  for_vectors<1, 1>(size, {values}, {values}, [floor](auto from, auto to, Size rows) {
    exp_vectors(from[0], to[0], rows, floor);
  });
}

void take_logarithms(double* values, Size size) {
  for_vectors<1, 1>(size, {values}, {values}, log_vectors);
}

template <class Test>
inline bool holds_for_all(const double* scores, const double* targets, Size size, Test test) {
  const auto holds = [&](auto score, auto y) { return (score * score < 300 * 300) & test(y); };
  auto lanes_hold = Lanes{} == 0;
  bool all_hold = true;
  Size i = 0;
#pragma GCC unroll 1
  for (; i + lanes <= size; i += lanes) lanes_hold &= holds(load(scores + i), load(targets + i));
#pragma GCC unroll 1
  for (; i < size; ++i) all_hold &= holds(scores[i], targets[i]) != 0;
  for (Size lane = 0; lane < lanes; ++lane) all_hold &= lanes_hold[lane] != 0;
  return all_hold;
}

bool logistic(const double* scores, const double* targets, Size size, Derivatives made) {
  if (!holds_for_all(scores, targets, size, [](auto y) { return (y == 0) | (y == 1); }))
    return false;
  for_vectors<2, 3>(size, {scores, targets}, {made.values, made.slopes, made.curvatures},
                    logistic_vectors);
  return true;
}

bool poisson(const double* scores, const double* targets, Size size, Derivatives made) {
  const auto is_ordinary = [](auto y) { return (y == 0) | ((y > 1e-100) & (y < 1e100)); };
  if (!holds_for_all(scores, targets, size, is_ordinary)) return false;
  for_vectors<2, 3>(size, {scores, targets}, {made.values, made.slopes, made.curvatures},
                    poisson_vectors);
  return true;
}

}  // namespace
}  // namespace linlab::kernels
