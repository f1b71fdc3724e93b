#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "../loops.h"

// All that is in this folder has internal linkage, so code for one width never replaces another's.
namespace linlab::kernels {
namespace {

#if defined(__AVX512F__)
constexpr Size lanes = 8;
#elif defined(__AVX2__)
constexpr Size lanes = 4;
#else
constexpr Size lanes = 2;  // WebAssembly, NEON and SSE2
#endif

/// As many doubles as a register holds.
using Lanes = double __attribute__((vector_size(8 * lanes)));

template <class V = Lanes>
inline V load(const double* from) {
  V vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class V>
inline void store(double* to, V vector) {
  std::memcpy(to, &vector, sizeof vector);
}

template <class V = Lanes>
constexpr V all(double value) {
  return value - V{};
}

inline double total(Lanes vector) {
  double parts[lanes];
  store(parts, vector);
  for (Size half = lanes / 2; half > 0; half /= 2) {
    for (Size i = 0; i < half; ++i) parts[i] += parts[i + half];
  }
  return parts[0];
}

/// a b + c, rounded once where the processor can. A loop's last few rows go through it as plain
/// doubles, so that equal rows get equal results wherever they stand.
template <class V>
inline V multiply_add(V a, V b, V c) {
#if !defined(__FMA__) && !defined(__ARM_FEATURE_FMA)
  return a * b + c;
#else
  if constexpr (sizeof(V) == sizeof(double)) {
    return __builtin_fma(a, b, c);
  } else {
    V sum;
    for (Size i = 0; i < lanes; ++i) sum[i] = __builtin_fma(a[i], b[i], c[i]);
    return sum;
  }
#endif
}

constexpr Size round_up(Size size, Size multiple) {
  return (size + multiple - 1) / multiple * multiple;
}

constexpr Size lesser(Size a, Size b) { return a < b ? a : b; }

}  // namespace
}  // namespace linlab::kernels
