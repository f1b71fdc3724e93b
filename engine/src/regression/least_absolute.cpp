#include <cmath>

#include "linlab/core/linalg.h"
#include "linlab/data/statistics.h"
#include "linlab/diagnose/columns.h"
#include "linlab/optim/driver.h"
#include "linlab/regression/basis.h"
#include "linlab/regression/robust.h"

namespace linlab {
namespace {

using Array = Eigen::ArrayXd;

/// The longest step, up to 1, that keeps `values` positive with a little to spare.
double room(const Array& values, const Array& change) {
  return std::fmin(1, 0.99 * (change < 0).select(-values / change, 2.0).minCoeff());
}

/// A primal-dual interior-point method for min |y - Ax|_1, whose dual is max y'u subject to
/// A'u = 0 and |u| <= 1. With r = above - below, it drives above (1 - u) and below (1 + u) to 0.
class AbsoluteDeviations {
 public:
  AbsoluteDeviations(Matrix a, Vector y, double tolerance)
      : a_(std::move(a)),
        y_(std::move(y)),
        x_(Vector::Zero(a_.cols())),
        above_(y_.array().max(0) + 1),
        below_((-y_).array().max(0) + 1),
        to_top_(Array::Ones(y_.size())),
        to_bottom_(to_top_),
        tolerance_(tolerance) {}

  void step() {
    const double centre = 0.15 * complementarity() / (2 * double(y_.size()));
    const Array weights = (above_ / to_top_ + below_ / to_bottom_).inverse();
    const Array aim = residuals().array() - centre / to_top_ + centre / to_bottom_;
    const Vector pulls = weights * aim + dual().array();
    const Vector dx = solve_semidefinite(weighted_gram(a_, weights), a_.transpose() * pulls);
    const Vector moved = a_ * dx;
    const Array du = weights * (aim - moved.array());
    const Array d_above = (centre + above_ * du) / to_top_ - above_;
    const Array d_below = (centre - below_ * du) / to_bottom_ - below_;

    const double primal_step = std::fmin(room(above_, d_above), room(below_, d_below));
    const double dual_step = std::fmin(room(to_top_, -du), room(to_bottom_, du));
    x_ += primal_step * dx;
    above_ += primal_step * d_above;
    below_ += primal_step * d_below;
    to_top_ -= dual_step * du;
    to_bottom_ += dual_step * du;
  }

  [[nodiscard]] std::optional<Status> outcome() const {
    if (gap() <= tolerance_ * residuals().lpNorm<1>() + 1e-15 * y_.lpNorm<1>()) {
      return Status::converged;
    }
    return std::nullopt;
  }

  [[nodiscard]] Vector record() const { return x_; }

  [[nodiscard]] double gap() const {
    const Array r = residuals();
    return (r > 0).select(r * to_top_, -r * to_bottom_).sum();
  }

 private:
  [[nodiscard]] Vector residuals() const { return y_ - a_ * x_; }
  [[nodiscard]] Vector dual() const { return (to_bottom_ - to_top_) / 2; }
  [[nodiscard]] double complementarity() const {
    return (above_ * to_top_ + below_ * to_bottom_).sum();
  }

  Matrix a_;
  Vector y_;
  Vector x_;
  Array above_;
  Array below_;
  Array to_top_;     // 1 - u
  Array to_bottom_;  // 1 + u
  double tolerance_;
};

}  // namespace

RobustFit fit_least_absolute(const Examples& examples, const Stopping& stopping) {
  const Basis basis = Basis::of(examples);
  const Matrix& design = basis.examples.design;
  const Vector& weights = examples.weights;
  const double spread = typical_spread(examples.target, weights);
  RobustFit fit;
  describe_columns(examples, basis.factor, fit.report);
  Vector coordinates = basis.project(examples.target);
  Vector residuals = examples.target - design * coordinates;
  // A wild residual would set the scale of the rounding. Only its sign matters, so the fit is
  // repeated from where it stands with such residuals cut short.
  constexpr int most_rounds = 40;
  for (int round = 0; round < most_rounds; ++round) {
    const Vector remainder = weights.cwiseProduct(residuals);
    const double scale = unit_scale(remainder.cwiseAbs().mean());
    AbsoluteDeviations solver(weights.asDiagonal() * design, scale * remainder,
                              stopping.tolerance.value_or(1e-12));
    solve(solver, stopping.max_iterations.value_or(300), fit.report);
    coordinates += solver.record() / scale;
    fit.report.duality_gap = solver.gap() / scale;
    residuals = examples.target - design * coordinates;
    fit.objective = weights.dot(residuals.cwiseAbs());
    const double far =
        1e3 * (spread + quantile(residuals(positive_entries(weights)).cwiseAbs(), 0.5));
    if (spread == 0 || remainder.lpNorm<1>() <= 10 * far * weights.sum()) break;
    residuals = residuals.cwiseMin(far).cwiseMax(-far);
  }
  fit.coefficients = basis.to_coefficients * coordinates;
  return fit;
}

}  // namespace linlab
