#include "linlab/family/link.h"

#include <cmath>

#include "linlab/family/special.h"

namespace linlab {

Response respond(Link link, double score) {
  switch (link) {
    case Link::log: {
      const double mean = std::exp(score);
      return {mean, 1 - mean, mean, mean};
    }
    case Link::sqrt:
      return {score * score, 1 - score * score, 2 * score, 2};
    case Link::inverse: {
      const double mean = 1 / score;
      return {mean, 1 - mean, -mean * mean, 2 * mean * mean * mean};
    }
    case Link::logit: {
      const double mean = sigmoid(score);
      const double complement = sigmoid(-score);
      return {mean, complement, mean * complement, mean * complement * (complement - mean)};
    }
    case Link::probit: {
      const double density = normal_density(score);
      return {normal_cdf(score), normal_cdf(-score), density, -score * density};
    }
    case Link::cloglog: {
      const double hazard = std::exp(std::fmin(score, 700));
      const double complement = std::exp(-hazard);
      const double slope = hazard * complement;
      return {-std::expm1(-hazard), complement, slope, slope * (1 - hazard)};
    }
    case Link::identity:
      break;
  }
  return {score, 1 - score, 1, 0};
}

double score_of(Link link, double mean) {
  switch (link) {
    case Link::log:
      return std::log(mean);
    case Link::sqrt:
      return std::sqrt(mean);
    case Link::inverse:
      return 1 / mean;
    case Link::logit:
      return std::log(mean) - std::log1p(-mean);
    case Link::probit:
      return normal_quantile(mean);
    case Link::cloglog:
      return std::log(-std::log1p(-mean));
    case Link::identity:
      break;
  }
  return mean;
}

int escape_direction(Link link, double target) {
  switch (link) {
    case Link::logit:
    case Link::probit:
    case Link::cloglog:
      return static_cast<int>(target >= 1) - static_cast<int>(target <= 0);
    case Link::log:
      return target <= 0 ? -1 : 0;
    case Link::inverse:
      return target == 0 ? 1 : 0;
    case Link::identity:
    case Link::sqrt:
      break;
  }
  return 0;
}

}  // namespace linlab
