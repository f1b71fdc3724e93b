#include "linlab/family/family.h"

#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include "linlab/core/error.h"
#include "linlab/family/special.h"

namespace linlab {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// log(y / mean), keeping its digits when the two are close.
double log_ratio(double y, double mean) {
  const double excess = (y - mean) / mean;
  return std::abs(excess) < 0.5 ? std::log1p(excess) : std::log(y / mean);
}

double y_log_ratio(double y, double mean) { return y == 0 ? 0 : y * log_ratio(y, mean); }

}  // namespace

// snippet: families
constinit const Family gaussian_family{
    .default_link = Link::identity,
    .estimates_dispersion = true,
    .lowest_mean = -unbounded,
    .highest_mean = unbounded,
    .support = "a target must be finite",
    .supports = [](double y) { return std::isfinite(y); },
    .deviance = [](double y, const Response& r) { return (y - r.mean) * (y - r.mean); },
    .variance = [](const Response&) { return VarianceFunction{1, 0}; },
    .cumulants = [](double eta) { return Cumulants{eta * eta / 2, eta, 1}; },
    .log_base = [](double y) { return -(y * y + std::log(2 * std::numbers::pi)) / 2; },
};

constinit const Family binomial_family{
    .default_link = Link::logit,
    .estimates_dispersion = false,
    .lowest_mean = 0,
    .highest_mean = 1,
    .support = "a binomial target must be between 0 and 1, unless `classes` names its two values",
    .supports = [](double y) { return y >= 0 && y <= 1; },
    .deviance =
        [](double y, const Response& r) {
          return 2 * (y_log_ratio(y, r.mean) + y_log_ratio(1 - y, r.complement));
        },
    .variance =
        [](const Response& r) {
          return VarianceFunction{r.mean * r.complement, r.complement - r.mean};
        },
    .cumulants =
        [](double eta) {
          return Cumulants{softplus(eta), sigmoid(eta), sigmoid(eta) * sigmoid(-eta)};
        },
    .log_base = [](double) { return 0.0; },
};

constinit const Family poisson_family{
    .default_link = Link::log,
    .estimates_dispersion = false,
    .lowest_mean = 0,
    .highest_mean = unbounded,
    .support = "a count cannot be negative",
    .supports = [](double y) { return y >= 0; },
    .deviance = [](double y,
                   const Response& r) { return 2 * (y_log_ratio(y, r.mean) - (y - r.mean)); },
    .variance = [](const Response& r) { return VarianceFunction{r.mean, 1}; },
    .cumulants = [](double eta) { return Cumulants{std::exp(eta), std::exp(eta), std::exp(eta)}; },
    .log_base = [](double y) { return -std::lgamma(y + 1); },
};
// end snippet

// snippet: gamma-family
constinit const Family gamma_family{
    .default_link = Link::inverse,
    .estimates_dispersion = true,
    .lowest_mean = 0,
    .highest_mean = unbounded,
    .support = "a gamma target must be positive",
    .supports = [](double y) { return y > 0; },
    .deviance =
        [](double y, const Response& r) {
          return 2 * ((y - r.mean) / r.mean - log_ratio(y, r.mean));
        },
    .variance = [](const Response& r) { return VarianceFunction{r.mean * r.mean, 2 * r.mean}; },
    .cumulants =
        [](double eta) {
          require_option(eta < 0, "eta", "the gamma family exists only for eta < 0");
          return Cumulants{-std::log(-eta), -1 / eta, 1 / (eta * eta)};
        },
    .log_base = [](double) { return 0.0; },
};
// end snippet

const Family& family_of(FamilyKind kind) {
  static constexpr std::array families = {&gaussian_family, &binomial_family, &poisson_family,
                                          &gamma_family};
  return *families.at(static_cast<std::size_t>(kind));
}

Link link_of(FamilyKind family, std::optional<Link> link) {
  return link.value_or(family_of(family).default_link);
}

void describe_family(Fields& fields, FamilyKind& family, std::optional<Link>& link, bool holds,
                     const char* needs) {
  fields.only_if(holds, needs).choice("family", family, family_names);
  const auto current = static_cast<Index>(link_of(family, link));
  const auto chosen = fields.only_if(holds, needs).choose("link", current, link_names);
  if (chosen) link = static_cast<Link>(*chosen);
}

ScoreRange score_range(const Family& family, Link link) {
  switch (link) {
    case Link::identity:
      return {family.lowest_mean, family.highest_mean};
    case Link::log:
      return {-unbounded, std::log(family.highest_mean)};
    case Link::sqrt:
      return {0, std::sqrt(family.highest_mean)};
    case Link::inverse:
      return {family.lowest_mean < 0 ? -unbounded : 1 / family.highest_mean, unbounded};
    default:
      return {-unbounded, unbounded};
  }
}

Tilt tilt(const Family& family, double eta, double y) {
  const double log_partition = family.cumulants(eta).log_partition;
  if (y < family.lowest_mean || y > family.highest_mean) return {0, 0, 0};
  const double log_base = family.log_base(y);
  return {.base = std::exp(log_base),
          .tilted = std::exp(log_base + eta * y),
          .density = std::exp(log_base + eta * y - log_partition)};
}

}  // namespace linlab
