#pragma once

#include "linlab/core/types.h"
#include "loops.h"

namespace linlab::kernels {

template <class Dense>
Source source(const Dense& a) {
  return {a.data(), a.rows(), a.cols(), a.outerStride()};
}

inline Target target(Matrix& a) { return {a.data(), a.rows(), a.cols(), a.rows()}; }

}  // namespace linlab::kernels
