#pragma once

namespace linlab {

/// An unevaluated sum high + low: about 32 digits (Dekker 1971), the same natively and in
/// WebAssembly, unlike long double. It needs floating-point contraction to be off.
struct DoubleDouble {
  double high = 0;
  double low = 0;
};

inline DoubleDouble exact_sum(double a, double b) {
  const double sum = a + b;
  const double b_part = sum - a;
  return {.high = sum, .low = (a - (sum - b_part)) + (b - b_part)};
}

/// Two halves of 26 bits each, whose products are exact.
inline DoubleDouble halves(double a) {
  const double shifted = 134217729.0 * a;  // 2^27 + 1
  const double high = shifted - (shifted - a);
  return {.high = high, .low = a - high};
}

inline DoubleDouble exact_product(double a, double b) {
  const DoubleDouble x = halves(a);
  const DoubleDouble y = halves(b);
  const double product = a * b;
  const double cross = (x.high * y.high - product) + x.high * y.low + x.low * y.high;
  return {.high = product, .low = cross + x.low * y.low};
}

inline DoubleDouble renormalized(double high, double low) {
  const double sum = high + low;
  return {.high = sum, .low = low - (sum - high)};
}

inline DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble sum = exact_sum(a.high, b.high);
  return renormalized(sum.high, sum.low + (a.low + b.low));
}

inline DoubleDouble operator-(DoubleDouble a, DoubleDouble b) {
  return a + DoubleDouble{.high = -b.high, .low = -b.low};
}

inline DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble product = exact_product(a.high, b.high);
  return renormalized(product.high, product.low + (a.high * b.low + a.low * b.high));
}

}  // namespace linlab
