#pragma once

#include "linlab/core/report.h"
#include "linlab/diagnose/halfspaces.h"
#include "linlab/loss/linear_objective.h"
#include "linlab/loss/softmax.h"

namespace linlab {

/// Whether some direction of the coefficients lowers every example's loss for ever (complete), or
/// lowers some and leaves the rest as they are (quasi). Either way no finite optimum exists.
enum class Separation { none, quasi, complete };

/// Records a separation, if there is one, as the status and a note.
void report_separation(Separation found, Report& report);

/// `guess` is tried first: a fit that is running away usually points along such a direction.
Separation find_separation(const Halfspaces& halfspaces, const Vector& guess);

/// Only unpenalized coefficients can run away. The columns should be of like size.
Separation find_separation(const LinearObjective& objective, const Vector& guess);

/// A direction along which they do; 0 if there is none.
Vector escape_route(const LinearObjective& objective);

/// For a softmax with no penalty.
Separation find_separation(const Examples& examples, Index classes, const Vector& guess);

/// Whether every example still pulls by far more than rounding. At a stationary point those pulls
/// are positive weights under which the examples cancel, and separated examples have none.
/// The columns must be orthonormal.
bool is_balanced(const LinearObjective& objective, const Vector& coefficients);
bool is_balanced(const SoftmaxObjective& objective, const Vector& coefficients);

/// Whether a plane in the features puts every example strictly on the side of its sign.
bool is_linearly_separable(const Examples& examples);

}  // namespace linlab
