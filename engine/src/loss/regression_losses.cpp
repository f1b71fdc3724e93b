#include <cmath>

#include "linlab/loss/loss.h"

namespace linlab {

// snippet: squared-loss
Loss squared_loss() {
  return {.at = [](double score, double target) -> LossValue {
    const double residual = score - target;
    return {.value = residual * residual / 2, .slope = residual, .curvature = 1, .weight = 1};
  }};
}
// end snippet

// snippet: robust-losses
Loss absolute_loss() {
  return {.at = [](double score, double target) -> LossValue {
    const double residual = score - target;
    return {.value = std::abs(residual), .slope = residual == 0 ? 0 : std::copysign(1, residual)};
  }};
}

Loss huber_loss(double delta) {
  return {.at = [delta](double score, double target) -> LossValue {
    const double residual = score - target;
    const double size = std::abs(residual);
    if (size <= delta) {
      return {.value = size * size / 2, .slope = residual, .curvature = 1, .weight = 1};
    }
    return {.value = delta * (size - delta / 2),
            .slope = std::copysign(delta, residual),
            .curvature = 0,
            .weight = delta / size};
  }};
}

Loss student_loss(double degrees_of_freedom, double scale) {
  return {.at = [nu = degrees_of_freedom, scale](double score, double target) -> LossValue {
    const double residual = score - target;
    const double spread = nu * scale * scale;
    const double square = residual * residual;
    const double weight = (nu + 1) / (spread + square);
    return {.value = (nu + 1) / 2 * std::log1p(square / spread),
            .slope = weight * residual,
            .curvature = weight * (spread - square) / (spread + square),
            .weight = weight};
  }};
}
// end snippet

}  // namespace linlab
