#pragma once

#include "linlab/data/examples.h"
#include "linlab/family/family.h"

namespace linlab {

/// Each is empty for an exact fit whose noise is estimated, where the likelihood has no maximum.
struct Criteria {
  Statistic log_likelihood;
  Statistic aic;
  Statistic bic;
};

/// As R counts them: an estimated dispersion is the deviance's mean, and is one more parameter.
/// Factorials of numbers that are not whole come from the gamma function.
Criteria information_criteria(const Examples& examples, const Family& family, double deviance,
                              Index rank);

}  // namespace linlab
