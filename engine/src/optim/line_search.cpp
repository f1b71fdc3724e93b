#include "linlab/optim/line_search.h"

#include <cmath>

#include "linlab/optim/minimizer.h"

namespace linlab {

// snippet: line-search
std::optional<LineStep> halve_until_descent(const Objective& objective, const Iterate& from,
                                            const Vector& direction) {
  constexpr double armijo = 1e-4;
  // Near the optimum the true decrease is smaller than the rounding of the value.
  const double slack = 1e-12 * std::fmax(1, std::abs(from.value));
  const double slope = from.gradient.dot(direction);
  for (int halvings = 0; halvings < 400; ++halvings) {
    const double size = std::ldexp(1.0, -halvings);
    const Vector point = from.coefficients + size * direction;
    if (point == from.coefficients) break;
    Iterate trial = objective.evaluate(point);
    if (is_bounded(trial) && trial.value <= from.value + armijo * size * slope + slack) {
      return LineStep{.iterate = std::move(trial), .size = size};
    }
  }
  return std::nullopt;
}
// end snippet

}  // namespace linlab
