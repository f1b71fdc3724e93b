#pragma once

#include "linlab/model/model.h"
#include "linlab/table/design.h"

// The stages of the pipeline as plain data, for forms and for scripts that repeat a fit.
namespace linlab {

/// The options of a kind with their defaults and ranges, and which of them apply as it stands.
Value describe_options(const Value& model);

/// "a, b, c" as a list.
Value choices_value(const char* choices);

Value outline_value(const Outline& outline);
Value design_value(const Design& design);

/// For each coefficient, the variables that its column is the product of.
Value parts_value(const Terms& terms);

}  // namespace linlab
