#pragma once

#include "options.h"
#include "to_js.h"

namespace linlab::bindings {

/// Takes a numeric table, which some calls ignore, and the caller's options.
using Call = Result (*)(const val& table, Options& options);

/// Makes `call` reachable from JavaScript under this name.
void expose(const char* name, Call call);

void expose_fitting();
void expose_prediction();
void expose_optimization();
void expose_data();
void expose_probability();
void expose_tagging();

}  // namespace linlab::bindings
