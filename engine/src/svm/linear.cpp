#include "linlab/svm/linear.h"

#include <cmath>
#include <numeric>

#include "linlab/core/linalg.h"

namespace linlab {
namespace {

double peak(const Vector& values) { return values.cwiseAbs().maxCoeff(); }

/// Solves (I + k Z'Z) x = b. With few rows in Z it is x = b - Z' (I / k + ZZ')^-1 Z b, while that
/// difference leaves some digits.
Vector solve_stiffened(const Matrix& z, double stiffness, Vector b) {
  const bool is_by_rows = z.rows() + 20 < z.cols() && stiffness * peak(squared_lengths(z)) < 1e12;
  if (!is_by_rows) {
    Matrix hessian = weighted_gram(z, Vector::Constant(z.rows(), stiffness));
    for (Index j = 0; j < z.cols(); ++j) hessian(j, j) += 1;
    return solve_semidefinite(hessian, b);
  }
  Matrix products = weighted_gram(z.transpose(), Vector::Ones(z.cols()));
  for (Index i = 0; i < z.rows(); ++i) products(i, i) += 1 / stiffness;
  Vector along = Vector::Zero(z.rows());
  add_times(z, -b, along);
  add_transposed_times(z, solve_semidefinite(products, along), b);
  return b;
}

}  // namespace

LinearSvm::LinearSvm(const Matrix& points, Vector signs, double cost, double tolerance)
    : points_(&points),
      signs_(std::move(signs)),
      cost_(cost),
      tolerance_(tolerance),
      spreads_(points.cols()),
      plane_{Vector::Zero(points.cols())},
      margins_(Vector::Zero(points.rows())) {
  for (Index j = 0; j < points.cols(); ++j) {
    spreads_[j] = safe_norm(points.col(j)) / std::sqrt(double(points.rows()));
  }
  const double length = safe_norm(spreads_);
  if (!(length < 1e75)) {
    refuse("overflow", "features", "the kernel overflows on them; standardize first");
  }
  // Soft enough that the first round is nearly least squares.
  stiffness_ = std::min({cost / 2, 100 / (length * length), 1e150});
  unclipped_ = Vector::Constant(points.rows(), stiffness_);
  clip_multipliers();
}

Vector LinearSvm::margins_of(const Plane& plane) const {
  Vector scores = Vector::Constant(signs_.size(), plane.intercept);
  add_times(*points_, plane.weights, scores);
  return signs_.cwiseProduct(scores);
}

void LinearSvm::clip_multipliers() {
  multipliers_ = unclipped_.cwiseMax(0).cwiseMin(cost_);
  free_.clear();
  violation_ = 0;
  for (Index i = 0; i < signs_.size(); ++i) {
    const double to_fall = multipliers_[i];
    const double to_rise = cost_ - multipliers_[i];
    if (multipliers_[i] == unclipped_[i]) free_.push_back(i);
    // Products test both conditions at once, with no branch that follows the data.
    if ((margins_[i] - 1 - violation_) * to_fall > 0) violation_ = margins_[i] - 1;
    if ((1 - margins_[i] - violation_) * to_rise > 0) violation_ = 1 - margins_[i];
  }
  const Vector pulls = signs_.cwiseProduct(multipliers_);
  pull_ = {-plane_.weights, pulls.sum()};
  add_transposed_times(*points_, pulls, pull_.weights);
}

// Measured from the centre of the free examples, the intercept is independent of w.
LinearSvm::Plane LinearSvm::newton_direction() const {
  const Index size = count(free_);
  if (size == 0) return {pull_.weights, pull_.intercept / stiffness_};
  Matrix centred(size, points_->cols());
  Vector centre = Vector::Zero(centred.cols());
  for (Index j = 0; j < centred.cols(); ++j) {
    for (Index k = 0; k < size; ++k) centre[j] += centred(k, j) = (*points_)(free_[k], j);
    centre[j] /= double(size);
    for (Index k = 0; k < size; ++k) centred(k, j) -= centre[j];
  }
  Vector pull = pull_.weights;
  add_multiple(centre, -pull_.intercept, pull);
  const Vector move = solve_stiffened(centred, stiffness_, pull);
  return {move, pull_.intercept / (stiffness_ * double(size)) - centre.dot(move)};
}

// The slope along the move is piecewise linear. Newton's method finds its root, within a bracket.
double LinearSvm::best_length(const Plane& move, const Vector& gains) const {
  const double first_fall = pull_.weights.dot(move.weights) + pull_.intercept * move.intercept;
  if (!(first_fall > 0)) return 0;
  const double own_bend = move.weights.dot(move.weights);
  Indices moving(signs_.size());
  std::iota(moving.begin(), moving.end(), 0);
  double low = 0;
  double high = HUGE_VAL;
  double length = 1;
  for (int tries = 0; tries < 200; ++tries) {
    double fall = first_fall - length * own_bend;
    double bend = own_bend;
    Indices moved;
    for (const Index i : moving) {
      const double unclipped = unclipped_[i] - length * stiffness_ * gains[i];
      const double multiplier = std::clamp(unclipped, 0.0, cost_);
      if (multiplier == multipliers_[i]) continue;
      moved.push_back(i);
      fall += (multiplier - multipliers_[i]) * gains[i];
      if (multiplier == unclipped) bend += stiffness_ * gains[i] * gains[i];
    }
    if (std::abs(fall) <= 1e-3 * first_fall) return length;
    (fall > 0 ? low : high) = length;
    // A multiplier that this length leaves alone is left alone by any shorter one.
    if (length == high) moving = std::move(moved);
    length += fall / bend;
    if (length > low && length < high) continue;
    length = low == 0 ? high / 16 : std::sqrt(low * std::min(high, 256 * low));
  }
  return low;
}

bool LinearSvm::is_stationary() const {
  const double rounding = 1e-13 * multipliers_.sum();
  for (Index j = 0; j < spreads_.size(); ++j) {
    if (!(std::abs(pull_.weights[j]) <= rounding * spreads_[j])) return false;
  }
  return std::abs(pull_.intercept) <= rounding;
}

void LinearSvm::step() {
  const Plane move = newton_direction();
  const Vector gains = margins_of(move);
  const double length = best_length(move, gains);
  add_multiple(move.weights, length, plane_.weights);
  plane_.intercept += length * move.intercept;
  add_multiple(gains, length, margins_);
  // Made afresh from the margins, these would carry their rounding times the stiffness.
  add_multiple(gains, -length * stiffness_, unclipped_);
  clip_multipliers();
  ++steps_in_round_;

  // A round need only be solved to a share of what is wrong with its answer.
  const bool is_near = std::max(length, 1.0) * peak(gains) < 0.1 * violation_;
  if (is_stationary() || (is_near && violation_ > tolerance_)) end_round();
}

void LinearSvm::end_round() {
  margins_ = margins_of(plane_);
  clip_multipliers();
  const double rounding = 1e-14 + 1e-15 * safe_norm(spreads_.cwiseProduct(plane_.weights));
  const bool is_within = 2 * violation_ <= std::max(tolerance_, rounding) && is_stationary();
  // Convergence is so fast by now that one more round takes most of the remaining digits.
  if (is_within && (was_within_tolerance_ || violation_ <= rounding)) return finish();
  was_within_tolerance_ = is_within;

  stiffness_ = std::min(stiffness_ * (steps_in_round_ == 1 ? 16 : 4), 1e200);
  steps_in_round_ = 0;
  for (Index i = 0; i < signs_.size(); ++i) {
    unclipped_[i] = multipliers_[i] + stiffness_ * (1 - margins_[i]);
  }
  clip_multipliers();
}

// What rounding alone keeps from a bound is put on it, and a w that is only rounding becomes 0.
void LinearSvm::finish() {
  has_converged_ = true;
  const double dust = 1e-13 * peak(multipliers_);
  for (const Index i : free_) {
    if (multipliers_[i] <= dust) multipliers_[i] = 0;
    if (multipliers_[i] >= cost_ - dust) multipliers_[i] = cost_;
  }
  const bool is_flat = safe_norm(spreads_.cwiseProduct(plane_.weights)) < 1e-12;
  if (is_flat && peak(plane_.weights) < 1e-11 * multipliers_.sum() * peak(spreads_)) {
    plane_.weights.setZero();
  }
  // A large C would magnify a slack that is only rounding, so a street with nobody in it is
  // cleared.
  if (peak(multipliers_) == cost_) return;
  const double widening = (1 + 1e-14) / margins_.minCoeff();
  plane_.weights *= widening;
  plane_.intercept *= widening;
}

SmoRecord LinearSvm::record() const {
  SmoRecord record;
  record.multipliers = multipliers_;
  record.margins = margins_of({plane_.weights});
  // As in SMO, each example that could move bounds the intercept.
  double floor = -HUGE_VAL;
  double ceiling = HUGE_VAL;
  for (Index i = 0; i < signs_.size(); ++i) {
    const double wanted = signs_[i] * (1 - record.margins[i]);
    if (multipliers_[i] != (signs_[i] > 0 ? cost_ : 0)) floor = std::max(floor, wanted);
    if (multipliers_[i] != (signs_[i] > 0 ? 0 : cost_)) ceiling = std::min(ceiling, wanted);
  }
  const bool is_bounded = has_converged_ && std::isfinite(floor - ceiling);
  record.intercept_is_free = is_bounded && ceiling - floor > 1e-9;
  record.intercept = record.intercept_is_free ? (floor + ceiling) / 2 : plane_.intercept;
  record.kkt_violation = is_bounded ? std::fmax(floor - ceiling, 0) : 2 * violation_;
  add_multiple(signs_, record.intercept, record.margins);
  record.squared_norm = plane_.weights.dot(plane_.weights);
  record.primal = primal_value(record, cost_);

  // The dual is a bound only where sum a s = 0, so the heavier class is scaled down to the other.
  Vector pulls = signs_.cwiseProduct(multipliers_);
  const double excess = pulls.sum();
  const double share = 2 * std::abs(excess) / (multipliers_.sum() + std::abs(excess));
  for (double& pull : pulls) {
    if (std::signbit(pull) == std::signbit(excess) && excess != 0) pull -= share * pull;
  }
  Vector implied = Vector::Zero(spreads_.size());
  add_transposed_times(*points_, pulls, implied);
  record.dual = pulls.dot(signs_) - implied.dot(implied) / 2;
  return record;
}

}  // namespace linlab
