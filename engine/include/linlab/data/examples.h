#pragma once

#include "linlab/sparse/columns.h"

namespace linlab {

/// What every model is fitted to. Class targets are 0, 1, ..., K - 1.
struct Examples {
  /// One row for each example. Its first column is all ones if `intercept` is set.
  Matrix design;
  /// If there are any, `design` holds only the other columns. Only those who ask get them.
  SparseColumns sparse;
  /// What rounding took from each entry of `design`; empty if nothing did.
  Matrix design_rounding;
  bool intercept = true;
  Vector target;
  Vector weights;
  Vector offset;

  /// Validates its input. Weights default to 1 and the offset to 0.
  static Examples from(const Matrix& features, const Vector& target, bool intercept = true,
                       const Vector& weights = {}, const Vector& offset = {});

  /// The same, for a design that is known to be finite and has its column of ones. It is not
  /// copied.
  static Examples from_design(Matrix design, const Vector& target, bool intercept,
                              const Vector& weights, const Vector& offset,
                              const SparseColumns& sparse = {});

  [[nodiscard]] Index rows() const { return design.rows(); }
  [[nodiscard]] Index columns() const { return sparse.width(design); }
  /// X b and X'm, for the whole design X.
  [[nodiscard]] Vector times(const Vector& coefficients) const;
  [[nodiscard]] Vector transposed_times(const Vector& multiples) const;
  /// The largest |x_ij| of each column, among the rows that have weight.
  [[nodiscard]] Vector peaks() const;
  [[nodiscard]] Index weighted_rows() const { return (weights.array() > 0).count(); }
  /// The design without the column of ones.
  [[nodiscard]] Matrix features() const;
  /// +1 where the target is positive and -1 elsewhere, so labels may be 0/1 or -1/+1.
  [[nodiscard]] Vector signs() const;
  [[nodiscard]] Index label(Index row) const { return static_cast<Index>(target[row]); }
  /// K, after checking that there are at least two classes and that each has an example.
  [[nodiscard]] Index class_count() const;
  void require_two_classes() const;
  /// An iterative fit squares the targets, which must then neither overflow nor vanish.
  void require_moderate_target() const;
  /// The same targets, weights and offsets.
  [[nodiscard]] Examples with_design(Matrix other) const;
  /// With sparse columns, no row may be chosen twice.
  [[nodiscard]] Examples subset(const Indices& chosen) const;
  /// `lambda` for each column, but 0 for the intercept.
  [[nodiscard]] Vector slope_penalty(double lambda) const;
};

Matrix with_intercept(const Matrix& features);

}  // namespace linlab
