#include "linlab/family/distribution.h"

#include <limits>
#include <numbers>

#include "linlab/family/special.h"
#include "linlab/loss/loss.h"

namespace linlab {
namespace {

constexpr double impossible = -std::numeric_limits<double>::infinity();

bool is_count(double y) { return y >= 0 && y == std::floor(y); }

double random_sign(Random& random) { return random.bernoulli(0.5) ? 1 : -1; }

/// mean + scale z, where z has density exp(-loss(z)) / normalizer.
Distribution from_loss(double mean, double scale, const Loss& loss, double log_normalizer,
                       const std::function<double(Random&)>& draw_unit) {
  return {.log_density =
              [=](double y) {
                return -loss.at(0, (y - mean) / scale).value - log_normalizer - std::log(scale);
              },
          .draw = [=](Random& random) { return mean + scale * draw_unit(random); }};
}

}  // namespace

// snippet: noise-models
Distribution gaussian_distribution(double mean, double deviation) {
  return from_loss(mean, deviation, squared_loss(), std::log(2 * std::numbers::pi) / 2,
                   [](Random& random) { return random.normal(); });
}

Distribution laplace_distribution(double mean, double scale) {
  return from_loss(mean, scale, absolute_loss(), std::numbers::ln2, [](Random& random) {
    const double sign = random_sign(random);
    return sign * std::log(random.uniform());
  });
}
// end snippet

Distribution student_distribution(double mean, double scale, double degrees_of_freedom) {
  const double nu = degrees_of_freedom;
  const double log_normalizer =
      std::lgamma(nu / 2) - std::lgamma((nu + 1) / 2) + std::log(nu * std::numbers::pi) / 2;
  return from_loss(mean, scale, student_loss(nu, 1), log_normalizer, [=](Random& random) {
    const double z = random.normal();
    return z / std::sqrt(2 * random.gamma(nu / 2) / nu);
  });
}

Distribution huber_distribution(double mean, double scale, double delta) {
  const double tail = normal_cdf(-delta);
  const double core_mass = (1 - 2 * tail) / normal_density(0);
  const double mass = core_mass + 2 * std::exp(-delta * delta / 2) / delta;
  return from_loss(mean, scale, huber_loss(delta), std::log(mass), [=](Random& random) {
    if (random.bernoulli(core_mass / mass)) return normal_quantile(random.uniform(tail, 1 - tail));
    const double sign = random_sign(random);
    return sign * (delta - std::log(random.uniform()) / delta);
  });
}

Distribution uniform_distribution(double low, double high) {
  return {.log_density =
              [=](double y) { return y < low || y > high ? impossible : -std::log(high - low); },
          .draw = [=](Random& random) { return random.uniform(low, high); }};
}

Distribution binomial_distribution(int trials, double probability) {
  return {.log_density =
              [=](double y) {
                if (!is_count(y) || y > trials) return impossible;
                const double log_ways =
                    std::lgamma(trials + 1) - std::lgamma(y + 1) - std::lgamma(trials - y + 1);
                return log_ways + x_log_y(y, probability) + x_log_y(trials - y, 1 - probability);
              },
          .draw =
              [=](Random& random) {
                double successes = 0;
                for (int i = 0; i < trials; ++i) successes += random.bernoulli(probability) ? 1 : 0;
                return successes;
              }};
}

Distribution poisson_distribution(double mean) {
  return {.log_density =
              [=](double y) {
                return is_count(y) ? x_log_y(y, mean) - mean - std::lgamma(y + 1) : impossible;
              },
          .draw = [=](Random& random) { return random.poisson(mean); }};
}

Distribution gamma_distribution(double mean, double shape) {
  const double rate = shape / mean;
  return {.log_density =
              [=](double y) {
                if (y < 0) return impossible;
                return shape * std::log(rate) + x_log_y(shape - 1, y) - rate * y -
                       std::lgamma(shape);
              },
          .draw = [=](Random& random) { return random.gamma(shape) / rate; }};
}

void DistributionChoice::describe(Fields& fields) {
  static constexpr Range trial_counts = whole_numbers(1, 10'000);
  fields.choice("kind", kind,
                "gaussian, laplace, student-t, huber, uniform, binomial, poisson, gamma");
  if (kind == Kind::uniform) {
    fields.number("low", low, finite_numbers);
    fields.number("high", high, finite_numbers);
  } else if (kind == Kind::binomial) {
    fields.whole("trials", trials, trial_counts);
    fields.required().number("probability", probability, finite_numbers);
  } else if (kind == Kind::poisson || kind == Kind::gamma) {
    fields.required().number("mean", mean, positive);
  } else {
    fields.number("mean", mean, finite_numbers);
    fields.number("scale", scale, positive);
  }
  if (kind == Kind::student) fields.number("df", df, positive);
  if (kind == Kind::huber) fields.number("delta", delta, positive);
  if (kind == Kind::gamma) fields.number("shape", shape, positive);
}

Distribution DistributionChoice::make() const {
  switch (kind) {
    case Kind::laplace:
      return laplace_distribution(mean, scale);
    case Kind::student:
      return student_distribution(mean, scale, df);
    case Kind::huber:
      return huber_distribution(mean, scale, delta);
    case Kind::uniform:
      return uniform_distribution(low, high);
    case Kind::binomial:
      return binomial_distribution(static_cast<int>(trials), probability);
    case Kind::poisson:
      return poisson_distribution(mean);
    case Kind::gamma:
      return gamma_distribution(mean, shape);
    case Kind::gaussian:
      break;
  }
  return gaussian_distribution(mean, scale);
}

}  // namespace linlab
