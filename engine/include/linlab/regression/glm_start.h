#pragma once

#include "linlab/loss/linear_objective.h"
#include "linlab/regression/basis.h"

namespace linlab {

/// Coordinates at which every mean is valid: the better of a constant fit and a least-squares fit
/// to the linked targets or, if neither is valid, a solution of the range's inequalities.
Vector starting_point(const Basis& basis, const LinearObjective& objective, const Family& family,
                      Link link);

/// sum w loss(score, y), where every row has the same score.
double constant_loss(const Examples& examples, const Loss& loss, double score);

/// sum w mu'^2 score^2 / V + sum w mu^2 / V near the targets: the scale of the rounding in Newton's
/// decrement.
double rounding_scale(const LinearObjective& objective, const Family& family, Link link);

/// Whether any coefficients keep every mean in the family's range.
bool has_valid_means(const Basis& basis, const Family& family, Link link);

}  // namespace linlab
