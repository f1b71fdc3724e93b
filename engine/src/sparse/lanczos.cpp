#include "linlab/sparse/lanczos.h"

#include <cmath>

#include "linlab/core/linalg.h"
#include "linlab/data/random.h"

namespace linlab {

// The vectors lose their orthogonality, which only repeats eigenvalues that are already found.
double largest_eigenvalue(Index size, const std::function<Vector(const Vector&)>& multiply) {
  constexpr Index most_steps = 300;
  Random random(1);
  Vector next(size);
  for (double& entry : next) entry = random.uniform(-1, 1);
  Vector current = Vector::Zero(size);
  Vector diagonal(most_steps);
  Vector beside(most_steps);
  double largest = 0;
  double length = safe_norm(next);
  for (Index k = 0, next_look = 4;; ++k) {
    const Vector previous = current;
    current = next;
    current *= 1 / length;
    next = multiply(current);
    add_multiple(previous, -length, next);
    beside[k] = length;
    diagonal[k] = next.dot(current);
    add_multiple(current, -diagonal[k], next);
    length = safe_norm(next);
    const bool is_last = k + 1 == most_steps || !(length > 1e-14 * diagonal[k]);
    if (k < next_look && !is_last) continue;

    next_look += 4 + k / 4;
    Matrix tridiagonal = Matrix::Zero(k + 1, k + 1);
    for (Index j = 0; j <= k; ++j) {
      tridiagonal(j, j) = diagonal[j];
      if (j > 0) tridiagonal(j, j - 1) = tridiagonal(j - 1, j) = beside[j];
    }
    const double before = std::exchange(largest, largest_eigenvalue(tridiagonal));
    if (is_last || largest - before <= 1e-13 * largest) return largest;
  }
}

}  // namespace linlab
