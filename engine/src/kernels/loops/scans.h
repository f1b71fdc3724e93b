#pragma once

#include "lanes.h"

// SMO's searches, and Jacobi's rotations.
namespace linlab::kernels {
namespace {

template <class V>
inline V greater(V a, V b) {
  return a < b ? b : a;
}

template <class V>
inline V magnitude(V a) {
  return greater(a, -a);
}

/// The first i at which `value(i, kind)` is largest. It gives one double, or a Lanes of them from i
/// on, as `kind` is. Only the best block is searched an entry at a time.
template <class Value>
inline Size first_peak(Size size, Value value) {
  constexpr Size block = 16 * lanes;
  const Size whole = size / block * block;
  double peak = -__builtin_inf();
  Size best = whole;
  for (Size first = 0; first < whole; first += block) {
    Lanes peaks = all(peak);
#pragma GCC unroll 1
    for (Size i = first; i < first + block; i += 2 * lanes) {
      peaks = greater(peaks, greater(value(i, Lanes{}), value(i + lanes, Lanes{})));
    }
    for (Size u = 0; u < lanes; ++u) {
      if (!(peaks[u] > peak)) continue;
      peak = peaks[u];
      best = first;
    }
  }
  Size found = 0;
  peak = -__builtin_inf();
#pragma GCC unroll 1
  for (Size i = best; i < size; i = i + 1 == best + block ? whole : i + 1) {
    const double here = value(i, 0.0);
    if (!(here > peak)) continue;
    peak = here;
    found = i;
  }
  return found;
}

Size highest(const double* values, double sign, const double* handicaps, Size size) {
  return first_peak(size, [=]<class V>(Size i, V) {
    return sign * load<V>(values + i) - load<V>(handicaps + i);
  });
}

Size best_partner(const Partners& among, Size size) {
  // Read from memory, since WebAssembly's engines would rebuild a literal at each use.
  static const volatile double least[] = {1e-15, 1e-300};
  return first_peak(size, [among, share = least[0], tiny = least[1]]<class V>(Size j, V) {
    const V slope = among.floor - load<V>(among.wanted + j) - load<V>(among.handicaps + j);
    const V sum = among.own_square + load<V>(among.squares + j);
    const V product = load<V>(among.products + j);
    const V bend = greater(sum - (product + product), share * sum + tiny);
    return slope * magnitude(slope) / bend;
  });
}

Overlap overlap(const double* a, const double* b, Size size) {
  Lanes products = {};
  Lanes magnitudes = {};
  Lanes gaps = {};
#pragma GCC unroll 1
  for (Size i = 0; i < size; i += lanes) {
    const Lanes x = load(a + i);
    const Lanes y = load(b + i);
    products += x * y;
    magnitudes += magnitude(x * y);
    gaps += y * y - x * x;
  }
  return {total(products), total(magnitudes), total(gaps)};
}

void rotate(double* a, double* b, Size size, double cosine, double sine) {
#pragma GCC unroll 1
  for (Size i = 0; i < size; i += lanes) {
    const Lanes x = load(a + i);
    const Lanes y = load(b + i);
    store(a + i, cosine * x - sine * y);
    store(b + i, sine * x + cosine * y);
  }
}

}  // namespace
}  // namespace linlab::kernels
