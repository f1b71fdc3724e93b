// tests/package.sh cuts the two .inc files from the first example of docs/cpp.md.
#include <cmath>

#include "includes.inc"

int main() {
#include "example.inc"
  // Site a has the points (0, 1), (1, 2), (2, 2), whose line is 7/6 + dose / 2.
  return std::abs(slope - 0.5) < 1e-12 && std::abs(first - 7.0 / 6) < 1e-12 ? 0 : 1;
}
