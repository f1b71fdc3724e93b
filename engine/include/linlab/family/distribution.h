#pragma once

#include <functional>

#include "linlab/data/random.h"

namespace linlab {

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

}  // namespace linlab
