#pragma once

// The public interface: docs/cpp.md describes it.

#include "linlab/core/error.h"
#include "linlab/model/fit.h"
#include "linlab/model/predict.h"
#include "linlab/table/table.h"
