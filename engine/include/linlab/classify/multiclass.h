#pragma once

#include <functional>

#include "linlab/core/report.h"
#include "linlab/data/examples.h"

namespace linlab {

/// How several scores become one class. One-vs-one has a score for each pair (0, 1), (0, 2), ...,
/// (1, 2), ..., which is positive in favour of the first of the two.
enum class Scheme { argmax, one_vs_rest, one_vs_one };

constexpr Index undecided = -1;

/// Where the binary rules claim no class or several, the result is `undecided` unless
/// `break_ties` lets the size of the scores settle it.
Index decide(Scheme scheme, const Vector& scores, bool break_ties);

struct LinearFit {
  Report report;
  Vector coefficients;
};

struct ReductionFit {
  /// The status of the first binary fit that did not converge, and the notes of them all.
  Report report;
  /// One row for each binary fit.
  Matrix coefficients;
};

ReductionFit fit_reduction(const Examples& examples, Scheme scheme,
                           const std::function<LinearFit(const Examples&)>& fit_binary);

}  // namespace linlab
