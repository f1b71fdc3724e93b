#include "linlab/regression/inference.h"

#include <cmath>

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/family/special.h"

namespace linlab {

Inference Inference::none(Index size) {
  const std::vector<Statistic> unknown(size);
  return {unknown, unknown, unknown, unknown, unknown};
}

Vector mapped_deviations(const Matrix& map, const Matrix& covariance) {
  Vector deviations = Vector::Zero(map.rows());
  for (Index j = 0; j < map.rows() && map.cols() > 0; ++j) {
    const double scale = unit_scale(map.row(j).cwiseAbs().maxCoeff());
    const Vector row = scale * map.row(j).transpose();
    deviations[j] = std::sqrt(std::fmax(row.dot(covariance * row), 0)) / scale;
  }
  return deviations;
}

// snippet: inference
Inference infer(const Vector& coefficients, const Vector& unit_errors, double noise,
                double degrees_of_freedom, double level) {
  require_option(level > 0 && level < 1, "level", "it must be between 0 and 1");
  const double critical = critical_value(level, degrees_of_freedom);
  Inference inference = Inference::none(coefficients.size());
  for (Index j = 0; j < coefficients.size(); ++j) {
    if (unit_errors[j] == 0) continue;
    const double error = noise * unit_errors[j];
    inference.standard_errors[j] = error;
    inference.lower[j] = coefficients[j] - critical * error;
    inference.upper[j] = coefficients[j] + critical * error;
    if (error == 0) continue;
    inference.statistics[j] = coefficients[j] / error;
    inference.p_values[j] = two_sided_tail(coefficients[j] / error, degrees_of_freedom);
  }
  return inference;
}
// end snippet

}  // namespace linlab
