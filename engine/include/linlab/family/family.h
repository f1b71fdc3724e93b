#pragma once

#include "linlab/core/fields.h"
#include "linlab/family/link.h"

namespace linlab {

/// V(mean) and its derivative.
struct VarianceFunction {
  double value;
  double slope;
};

/// a(eta), a'(eta) = E[y] and a''(eta) = Var[y].
struct Cumulants {
  double log_partition;
  double mean;
  double variance;
};

/// An exponential family p(y) = b(y) exp(eta y - a(eta)) at unit dispersion: the unit Gaussian,
/// the Bernoulli, the Poisson and, for gamma, the exponential distribution.
struct Family {
  Link default_link;
  bool estimates_dispersion;
  /// The mean lies strictly between these.
  double lowest_mean;
  double highest_mean;
  /// Why a target is refused.
  const char* support;
  bool (*supports)(double y);
  /// d(y, mean) = 2 [log p(y | mean = y) - log p(y | mean)].
  double (*deviance)(double y, const Response& response);
  VarianceFunction (*variance)(const Response& response);
  Cumulants (*cumulants)(double eta);
  /// log b(y).
  double (*log_base)(double y);
};

extern constinit const Family gaussian_family;
extern constinit const Family binomial_family;
extern constinit const Family poisson_family;
extern constinit const Family gamma_family;

enum class FamilyKind { gaussian, binomial, poisson, gamma };
inline constexpr const char* family_names = "gaussian, binomial, poisson, gamma";
const Family& family_of(FamilyKind kind);

/// The link that was chosen, or else the family's own.
Link link_of(FamilyKind family, std::optional<Link> link);
/// The options `family` and `link`, which have an effect only if `holds`.
void describe_family(Fields& fields, FamilyKind& family, std::optional<Link>& link,
                     bool holds = true, const char* needs = nullptr);

/// The open interval of scores whose mean is valid for the family.
struct ScoreRange {
  double low;
  double high;
};
ScoreRange score_range(const Family& family, Link link);

/// b(y), b(y) e^(eta y), and that divided by e^a(eta): the density.
struct Tilt {
  double base;
  double tilted;
  double density;
};
Tilt tilt(const Family& family, double eta, double y);

}  // namespace linlab
