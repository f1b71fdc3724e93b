#pragma once

#include "linlab/data/examples.h"
#include "linlab/family/family.h"
#include "linlab/sparse/covariance.h"

namespace linlab {

/// An unpenalized fit of a GLM, or of least squares, on its examples.
struct FittedModel {
  const Examples* examples;
  const Family* family;
  Link link;
  Vector coefficients;
  /// False where the dispersion is known to be 1.
  bool estimates_dispersion = true;
};

/// One entry for each row, as R gives them. What is measured in units of the noise is empty where
/// the leverage is 1, and where there is no noise to measure.
struct RowInfluence {
  Vector fitted;
  /// sign(y - mean) sqrt(w d(y, mean)): for least squares, the weighted residual.
  Vector residuals;
  Vector leverage;
  std::vector<Statistic> standardized_residuals;
  std::vector<Statistic> studentized_residuals;
  std::vector<Statistic> cooks_distance;
};

RowInfluence row_influence(const FittedModel& model, Statistic dispersion);

/// The HC3 covariance, which needs no model of the noise. There is none if some
/// row has leverage 1, as its residual then says nothing of its noise.
std::optional<Covariance> hc3_covariance(const FittedModel& model);

/// 1 / (1 - R^2) of each column but the intercept on the others: infinite if they determine it.
Vector variance_inflation(const Examples& examples);

}  // namespace linlab
