#pragma once

#include "js.h"
#include "linlab/table/table.h"

namespace linlab::bindings {

/// Null and undefined become none.
Value to_value(const Js& given);

/// A view of an object of columns, or of some rows of the table that the engine holds.
Table to_table(const Js& columns);

/// Runs `encode` on the guess that no number is missing, so that a column is checked as it is
/// copied and not in a pass of its own. False if the guess failed, or the table is a held one.
bool in_one_pass(const Js& columns, const std::function<void(const Table& table)>& encode);

}  // namespace linlab::bindings
