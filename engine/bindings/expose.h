#pragma once

#include "options.h"

namespace linlab::bindings {

using Call = Value (*)(Options& options);

/// Makes `call` reachable from JavaScript under this name.
void expose(const char* name, Call call);

void expose_fitting();
void expose_prediction();
void expose_analysis();
void expose_generalization();
void expose_optimization();
void expose_data();
void expose_probability();
void expose_tagging();
void expose_validation();

}  // namespace linlab::bindings
