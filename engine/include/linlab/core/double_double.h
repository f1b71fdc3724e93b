#pragma once

namespace linlab {

/// An unevaluated sum high + low: about 32 digits (Dekker 1971), the same natively and in
/// WebAssembly, unlike long double. It needs floating-point contraction to be off. T is a double
/// or a vector of them.
template <class T>
struct Wide {
  T high{};
  T low{};
};

using DoubleDouble = Wide<double>;

template <class T>
inline Wide<T> exact_sum(T a, T b) {
  const T sum = a + b;
  const T b_part = sum - a;
  return {.high = sum, .low = (a - (sum - b_part)) + (b - b_part)};
}

/// Two halves of 26 bits each, whose products are exact.
template <class T>
inline Wide<T> halves(T a) {
  const T shifted = 134217729.0 * a;  // 2^27 + 1
  const T high = shifted - (shifted - a);
  return {.high = high, .low = a - high};
}

/// What rounding took from `product`, given the halves of its factors.
template <class T>
inline T product_error(T product, Wide<T> x, Wide<T> y) {
  return (x.high * y.high - product) + x.high * y.low + x.low * y.high + x.low * y.low;
}

inline DoubleDouble renormalized(double high, double low) {
  const double sum = high + low;
  return {.high = sum, .low = low - (sum - high)};
}

inline DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble sum = exact_sum(a.high, b.high);
  return renormalized(sum.high, sum.low + (a.low + b.low));
}

inline DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
  const double product = a.high * b.high;
  const double lost = product_error(product, halves(a.high), halves(b.high));
  return renormalized(product, lost + (a.high * b.low + a.low * b.high));
}

}  // namespace linlab
