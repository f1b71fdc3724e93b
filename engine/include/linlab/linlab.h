#pragma once

// The public interface: docs/cpp.md describes it.

#include "linlab/core/alignment.h"
#include "linlab/core/error.h"
#include "linlab/model/analysis.h"
#include "linlab/model/fit.h"
#include "linlab/model/path.h"
#include "linlab/model/predict.h"
#include "linlab/resample/refit.h"
#include "linlab/table/table.h"
#include "linlab/validate/cross_validation.h"

namespace linlab {
inline const int eigen_alignment =
    build_linlab_with_the_same_march_flags<EIGEN_DEFAULT_ALIGN_BYTES>();
}  // namespace linlab
