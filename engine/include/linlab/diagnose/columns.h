#pragma once

#include "linlab/regression/factor.h"

namespace linlab {

/// Adds the rank, the condition number and notes on constant and dependent columns.
void describe_columns(const Examples& examples, const Factor& factor, Report& report);
void note_constant_columns(const Examples& examples, Report& report);

}  // namespace linlab
