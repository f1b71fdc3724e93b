#pragma once

#include "linlab/model/fit.h"
#include "linlab/penalty/path.h"

// A path varies the `l1` of a lasso or a GLM, or the `lambda` of ridge. Other kinds are refused.

namespace linlab {

struct Path : PenaltyPath {
  Terms terms;
  /// Of the coefficients.
  Names names;
  /// Its status is that of the first fit that did not converge, if there is one.
  Report report;
};

Path path(const Table& table, const Formula& formula, const Model& model,
          const Penalties& penalties = {});
Value path_value(const Path& path);

/// The option that a path varies.
const char* penalty_name(const Model& model);
/// The penalties that a path takes if it is given none.
Vector default_penalties(const Examples& examples, const Model& model);
/// Each has only its status, its coefficients and its rule.
std::vector<Estimate> fit_path(Examples& examples, const Model& model, const Vector& penalties);

}  // namespace linlab
