#include "linlab/diagnose/cone.h"

#include <cmath>

#include "linlab/core/linalg.h"

namespace linlab {
namespace {

/// The normals that carry a positive weight, with their QR factorization.
class ActiveSet {
 public:
  explicit ActiveSet(const Halfspaces& cone)
      : cone_(&cone),
        q_(cone.dimension, std::min(cone.dimension, cone.size)),
        r_(Matrix::Zero(q_.cols(), q_.cols())) {}

  /// False if the normal lies in the span of those already there.
  bool add(Index member, double weight) {
    const Index k = count(members_);
    if (k == q_.cols()) return false;
    const Vector normal = cone_->normal(member);
    const Vector rest = remainder(normal);
    if (rest.norm() <= 1e-13) return false;
    q_.col(k) = rest / rest.norm();
    r_.col(k).head(k + 1) = q_.leftCols(k + 1).transpose() * normal;
    members_.push_back(member);
    weights_.push_back(weight);
    return true;
  }

  /// The part of v outside the span. Projecting twice makes it orthogonal to rounding, even when
  /// almost nothing is left.
  [[nodiscard]] Vector remainder(Vector v) const {
    const auto basis = q_.leftCols(count(members_));
    for (int pass = 0; pass < 2; ++pass) {
      const Vector along = basis.transpose() * v;
      v -= basis * along;
    }
    return v;
  }

  /// Moves the weights to the least-squares solution, dropping each member that reaches 0.
  void settle(const Vector& target) {
    while (!members_.empty()) {
      const Index k = count(members_);
      const Vector goal = solve_upper(r_.topLeftCorner(k, k), q_.leftCols(k).transpose() * target);
      double step = 1;
      std::optional<Index> blocking;
      for (Index j = 0; j < k; ++j) {
        if (goal[j] > 0) continue;
        const double reach = weights_[j] > 0 ? weights_[j] / (weights_[j] - goal[j]) : 0;
        if (reach > step) continue;
        step = reach;
        blocking = j;
      }
      for (Index j = 0; j < k; ++j) weights_[j] += step * (goal[j] - weights_[j]);
      if (!blocking) return;
      remove(*blocking);
    }
  }

 private:
  /// Closing the gap leaves entries just below R's diagonal. A rotation clears each (Givens).
  void remove(Index position) {
    members_.erase(members_.begin() + position);
    weights_.erase(weights_.begin() + position);
    const Index k = count(members_);
    for (Index j = position; j < k; ++j) r_.col(j) = r_.col(j + 1);
    r_.col(k).setZero();
    for (Index j = position; j < k; ++j) {
      const double length = std::hypot(r_(j, j), r_(j + 1, j));
      const double cosine = r_(j, j) / length;
      const double sine = r_(j + 1, j) / length;
      const auto rotate = [&](double& a, double& b) {
        const double former = a;
        a = cosine * former + sine * b;
        b = cosine * b - sine * former;
      };
      for (Index later = j; later < k; ++later) rotate(r_(j, later), r_(j + 1, later));
      for (Index i = 0; i < q_.rows(); ++i) rotate(q_(i, j), q_(i, j + 1));
      r_(j + 1, j) = 0;
    }
  }

  const Halfspaces* cone_;
  Matrix q_;
  Matrix r_;
  Indices members_;
  std::vector<double> weights_;
};

}  // namespace

Vector residual_from_cone(const Halfspaces& cone, const Vector& target) {
  ActiveSet active(cone);
  Vector residual = target;
  const Index most_rounds = cone.size > 0 ? 100 + 30 * cone.dimension : 0;
  for (Index round = 0; round < most_rounds; ++round) {
    if (residual.norm() <= 1e-14 * target.norm()) return Vector::Zero(target.size());
    Index steepest = 0;
    if (cone.margins(residual).maxCoeff(&steepest) <= 1e-13 * residual.norm()) break;
    if (!active.add(steepest, 0)) break;
    active.settle(target);
    residual = active.remainder(target);
  }
  return residual;
}

}  // namespace linlab
