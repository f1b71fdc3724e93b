#pragma once

#include <functional>

#include "linlab/core/types.h"

namespace linlab {

/// The inequalities z_i . d >= 0, given as operations so that they need not be stored.
struct Halfspaces {
  Index size;
  Index dimension;
  /// z_i
  std::function<Vector(Index)> normal;
  /// z_i . d for every i
  std::function<Vector(const Vector&)> margins;

  /// One for each row.
  static Halfspaces of(Matrix normals);
  /// (e_y - e_k) x' for each example and each class k other than its own.
  static Halfspaces of_classes(Matrix design, Indices labels, Index classes);

  /// The same inequalities with normals of length 1, or 0.
  [[nodiscard]] Halfspaces normalized() const;
  [[nodiscard]] double longest_normal() const;
};

struct Direction {
  /// Of length 1.
  Vector direction;
  /// The least of the z_i . d.
  double margin;
};

/// The direction whose least margin is largest, if that margin is positive.
std::optional<Direction> widest_direction(const Halfspaces& halfspaces);

/// A d with every z_i . d >= 0, and at least one of them positive, if there is one.
std::optional<Vector> weak_direction(const Halfspaces& halfspaces);

}  // namespace linlab
