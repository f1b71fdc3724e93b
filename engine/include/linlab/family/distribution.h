#pragma once

#include <functional>

#include "linlab/core/fields.h"
#include "linlab/data/random.h"

namespace linlab {

/// The usual choices. Huber's keeps 95% of the efficiency of least squares under Gaussian noise.
constexpr double huber_delta = 1.345;
constexpr double student_freedom = 4;

/// A noise model: minus its log density is a loss. Outside the support that log is -infinity.
struct Distribution {
  std::function<double(double)> log_density;
  std::function<double(Random&)> draw;
};

Distribution gaussian_distribution(double mean, double deviation);
Distribution laplace_distribution(double mean, double scale);
Distribution student_distribution(double mean, double scale, double degrees_of_freedom);
/// Proportional to exp(-rho((y - mean) / scale)): a Gaussian core with Laplace tails.
Distribution huber_distribution(double mean, double scale, double delta);
Distribution uniform_distribution(double low, double high);
Distribution binomial_distribution(int trials, double probability);
Distribution poisson_distribution(double mean);
/// Shape 1 is the exponential distribution.
Distribution gamma_distribution(double mean, double shape);

/// A distribution as a caller asks for it. Only the fields of its kind are described.
struct DistributionChoice {
  enum class Kind { gaussian, laplace, student, huber, uniform, binomial, poisson, gamma };

  Kind kind = Kind::gaussian;
  double mean = 0;
  double scale = 1;
  double df = student_freedom;
  double delta = huber_delta;
  double low = 0;
  double high = 1;
  Index trials = 1;
  double probability = 0;
  double shape = 1;

  void describe(Fields& fields);
  [[nodiscard]] Distribution make() const;
};

}  // namespace linlab
