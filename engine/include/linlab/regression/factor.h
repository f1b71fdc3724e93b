#pragma once

#include <memory>

#include "linlab/core/report.h"
#include "linlab/data/examples.h"

namespace linlab {

struct Absorbed;

/// The triangular factor R'R = B'WB + penalty of a design, where B holds the independent columns,
/// each multiplied by a power of two. Of a dependent set, the last column is the one left out.
struct Factor {
  Indices kept;
  /// One power of two for each kept column.
  Vector scale;
  Matrix r;
  Matrix r_inverse;
  /// Each set of columns that is linearly dependent.
  std::vector<Indices> dependent_sets;
  /// Q' sqrt(W) y, if R came from Householder reflections.
  Vector rotated_target;
  /// A'm, if R came by Cholesky and multiples m were given: it saves a pass over the design.
  Vector pull;
  double condition_number = 1;
  /// Takes the place of R if the design has sparse columns.
  std::shared_ptr<const Absorbed> absorbed;

  [[nodiscard]] Index rank() const { return count(kept); }
  /// (R'R)^-1 pull
  [[nodiscard]] Vector solve(const Vector& pull) const;
  /// T, with one row for every column of the design, such that T'(A'WA + penalty)T = I.
  [[nodiscard]] Matrix whitening(Index columns) const;
  /// Coefficients of B as coefficients of the design; a column left out gets 0.
  [[nodiscard]] Vector expand(const Vector& scaled, Index columns) const;
};

/// By Cholesky where the design is well conditioned, and otherwise by Householder QR.
Factor factor_design(const Examples& examples, const Vector& penalty, const Vector& multiples = {});
/// Columns that are what is left of longer ones have the rounding of their `former_lengths`.
Factor householder_factor(const Examples& examples, const Vector& penalty,
                          const Vector& former_lengths = {});

}  // namespace linlab
