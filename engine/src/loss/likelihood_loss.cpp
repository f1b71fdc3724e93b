#include <cmath>
#include <limits>

#include "linlab/loss/loss.h"

namespace linlab {
namespace {

// snippet: glm-loss
LossValue half_deviance(const Family& family, const Response& response, double y) {
  const double value = family.deviance(y, response) / 2;
  const VarianceFunction variance = family.variance(response);
  if (variance.value == 0) return {.value = value};  // The mean has underflowed to its bound.

  const double error = y == 1 ? -response.complement : response.mean - y;
  // The gain is constant under the canonical link, which leaves slope = error and a curvature that
  // does not depend on y: Newton's method and Fisher scoring then coincide.
  const double gain = response.slope / variance.value;
  const double weight = gain * response.slope;
  const double gain_slope = response.bend / variance.value - gain * gain * variance.slope;
  return {.value = value,
          .slope = gain * error,
          .curvature = weight + gain_slope * error,
          .weight = weight};
}
// end snippet

}  // namespace

Loss likelihood_loss(const Family& family, Link link) {
  const ScoreRange range = score_range(family, link);
  const bool is_logistic = &family == &binomial_family && link == Link::logit;
  const bool is_poisson = &family == &poisson_family && link == Link::log;
  Loss loss{.at = [&family, link, range, is_logistic, logistic = logistic_loss()](
                      double score, double y) -> LossValue {
              // The margin form stays finite where a probability would underflow.
              if (is_logistic && (y == 0 || y == 1)) return logistic.at(score, y);
              if (score > range.low && score < range.high) {
                return half_deviance(family, respond(link, score), y);
              }
              return {.value = std::numeric_limits<double>::infinity()};
            },
            .escape = [link](double y) { return escape_direction(link, y); }};
  if (is_logistic) loss.in_bulk = logistic_rows;
  if (is_poisson) loss.in_bulk = poisson_rows;
  return loss;
}

}  // namespace linlab
