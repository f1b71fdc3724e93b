#pragma once

#include <functional>

#include "linlab/diagnose/separation.h"
#include "linlab/optim/newton.h"

namespace linlab {

/// Runs Newton's method on a likelihood that may have no maximum. A fit that converges soon and is
/// `balanced` proves that there is one. Any other is put to the separation test before it goes on.
/// Steps that the report already counts come out of the budget.
void solve_checked(Newton& newton, Index budget, const std::function<bool(const Vector&)>& balanced,
                   const std::function<Separation(const Vector&)>& separation, Report& report);

}  // namespace linlab
