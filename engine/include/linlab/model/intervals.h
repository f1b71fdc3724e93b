#pragma once

#include "linlab/model/predict.h"

namespace linlab {

/// Sets the bounds of a prediction that `fit` made from `features`, which are these rows of the
/// table. They are found for the score, and carried to the mean by the link.
void add_interval(Prediction& made, const Fit& fit, const Encoded& features, const Table& table,
                  const Indices& rows, const PredictOptions& options);

}  // namespace linlab
