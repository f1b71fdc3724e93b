#pragma once

#include "linlab/sparse/absorbed.h"

namespace linlab {

/// Absorption takes the columns in an order of its own, and finds some to be `dependent` on the
/// rest. But of a dependent set it is the last in the design that is left out. Each such column j
/// gets a length of 0, and the columns that it is made of go into sets[j].
void leave_out_last(const Examples& examples, const Absorbed& absorbed, const Indices& dependent,
                    Vector& lengths, std::vector<Indices>& sets);

}  // namespace linlab
