#pragma once

#include "linlab/core/types.h"

// Several entries at a time, within a few units in the last place of the plain formulas.
namespace linlab {

/// Replaces each entry, which must be at most 700, by its exponential; by 0 if it is below `floor`.
void exponentiate(Eigen::Ref<Vector> values, double floor = -700);

/// Of entries from 1e-300 to 1e300.
Vector logarithms(Vector values);

/// weights * values, where a weight of 0 silences even an infinite value.
struct Weighted {
  Vector each;
  double sum = 0;
};
Weighted weigh(const Eigen::Ref<const Vector>& weights, const Eigen::Ref<const Vector>& values);

/// sum w (x - centre) and sum w (x - centre)^2, over as many values as there are weights.
struct Centred {
  double plain;
  double squares;
};
Centred centred_sums(const double* values, double centre, const Vector& weights);

/// Some examples' scores and targets, and where their losses and derivatives go.
struct LossRows {
  Index size;
  const double* scores;
  const double* targets;
  double* values;
  double* slopes;
  double* curvatures;
};

// Each returns false, with nothing written, if some row is outside the range that it handles.

/// For targets of 0 and 1.
bool logistic_rows(const LossRows& rows);

/// Half the Poisson deviance under the log link.
bool poisson_rows(const LossRows& rows);

}  // namespace linlab
