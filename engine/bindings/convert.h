#pragma once

#include <emscripten/val.h>

#include "linlab/core/value.h"
#include "linlab/table/table.h"

namespace linlab::bindings {

using emscripten::val;

/// Every result is copied out, because growing the heap detaches any view of it.
val to_js(const Value& value);

/// Null and undefined become none.
Value to_value(const val& given);

/// A view of an object of columns.
Table to_table(const val& columns);

Names keys_of(const val& object);
bool is_absent(const val& value);
/// An object, but no list.
bool is_record(const val& value);

}  // namespace linlab::bindings
