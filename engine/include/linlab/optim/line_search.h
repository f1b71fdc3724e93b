#pragma once

#include "linlab/loss/objective.h"

namespace linlab {

struct LineStep {
  Iterate iterate;
  double size;
};

/// The first of the steps 1, 1/2, 1/4, ... along `direction` that meets Armijo's condition.
std::optional<LineStep> halve_until_descent(const Objective& objective, const Iterate& from,
                                            const Vector& direction);

}  // namespace linlab
