#pragma once

namespace linlab {

enum class Link { identity, log, sqrt, inverse, logit, probit, cloglog };
inline constexpr const char* link_names = "identity, log, sqrt, inverse, logit, probit, cloglog";

/// The mean at a score, with 1 - mean computed separately so that both tails keep their digits.
struct Response {
  double mean;
  double complement;
  /// The first and second derivatives of the mean by the score.
  double slope;
  double bend;
};

Response respond(Link link, double score);

/// The link itself: the score that gives this mean.
double score_of(Link link, double mean);

/// +1 if the mean approaches `target` for ever as the score rises, -1 as it falls, else 0.
int escape_direction(Link link, double target);

}  // namespace linlab
