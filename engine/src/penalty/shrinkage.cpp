#include "linlab/penalty/shrinkage.h"

#include <cmath>
#include <utility>

#include "linlab/core/linalg.h"
#include "linlab/data/statistics.h"

namespace linlab {
namespace {

/// Through the Gram matrix, which is many times quicker, if that leaves 9 digits of the `rank`
/// largest singular values.
std::optional<Svd> svd_by_gram(const Matrix& tall, Index rank) {
  const Eigensystem gram = eigensystem(weighted_gram(tall, Vector::Ones(tall.rows())));
  const Index last = tall.cols() - 1;
  if (!(gram.values[last + 1 - rank] > 1e-7 * gram.values[last])) return std::nullopt;

  Svd svd{.values = Vector(rank), .v = Matrix(tall.cols(), rank)};
  for (Index k = 0; k < rank; ++k) {
    svd.values[k] = std::sqrt(gram.values[last - k]);
    svd.v.col(k) = gram.vectors.col(last - k);
  }
  svd.u = product(tall, svd.v);
  for (Index k = 0; k < rank; ++k) svd.u.col(k) /= svd.values[k];
  return svd;
}

/// A = Q R by Gram-Schmidt, longest column first, with at most `rank` columns in Q. A column is
/// spent when only rounding is left of its own length, whatever the others' lengths. Returns R'.
Matrix orthogonalize(Matrix a, Index rank, Matrix& q) {
  Vector rounding(a.cols());
  for (Index j = 0; j < a.cols(); ++j) rounding[j] = 1e-14 * a.col(j).norm();
  Matrix r = Matrix::Zero(a.cols(), rank);
  q.resize(a.rows(), rank);
  Index k = 0;
  for (; k < rank; ++k) {
    double longest = 0;
    for (Index j = 0; j < a.cols(); ++j) {
      const double length = a.col(j).norm();
      if (length <= rounding[j]) a.col(j).setZero();
      if (length <= std::max(longest, rounding[j])) continue;
      longest = length;
      q.col(k) = a.col(j) / length;
    }
    if (longest == 0) break;
    // Cancellation leaves a short remainder leaning on the earlier columns of Q.
    for (Index l = 0; l < k; ++l) q.col(k) -= q.col(l).dot(q.col(k)) * q.col(l);
    q.col(k) /= q.col(k).norm();
    for (Index j = 0; j < a.cols(); ++j) {
      r(j, k) = q.col(k).dot(a.col(j));
      a.col(j) -= r(j, k) * q.col(k);
    }
  }
  return r.leftCols(k);
}

void rotate(Matrix& columns, Index j, Index k, double cosine, double sine) {
  for (Index i = 0; i < columns.rows(); ++i) {
    const double first = columns(i, j);
    columns(i, j) = cosine * first - sine * columns(i, k);
    columns(i, k) = sine * first + cosine * columns(i, k);
  }
}

/// One-sided Jacobi: turns pairs of rows of R until all are orthogonal. No step adds one feature to
/// another, so each keeps its digits however much their units differ.
Svd svd_by_rotations(const Matrix& a, Index rank) {
  Matrix q;
  Matrix r = orthogonalize(a, rank, q);
  rank = r.cols();
  bool has_turned = true;
  for (int sweep = 0; sweep < 60 && std::exchange(has_turned, false); ++sweep) {
    for (Index j = 0; j < rank; ++j) {
      for (Index k = j + 1; k < rank; ++k) {
        const double overlap = r.col(j).dot(r.col(k));
        if (std::abs(overlap) <= 1e-13 * r.col(j).cwiseAbs().dot(r.col(k).cwiseAbs())) continue;
        const double gap = r.col(k).squaredNorm() - r.col(j).squaredNorm();
        const double angle = std::atan(2 * overlap / gap) / 2;
        for (Matrix* each : {&r, &q}) rotate(*each, j, k, std::cos(angle), std::sin(angle));
        has_turned = true;
      }
    }
  }
  Vector lengths(rank);
  for (Index k = 0; k < rank; ++k) lengths[k] = r.col(k).norm();
  const Indices order = ascending_order(-lengths);
  Svd svd{.u = Matrix(a.rows(), rank), .values = Vector(rank), .v = Matrix(a.cols(), rank)};
  for (Index k = 0; k < rank; ++k) {
    svd.values[k] = lengths[order[k]];
    svd.u.col(k) = q.col(order[k]);
    svd.v.col(k) = r.col(order[k]) / svd.values[k];
  }
  return svd;
}

/// Of a matrix whose rank is at most `rank`, without the singular values that are 0.
Svd quick_svd(const Matrix& a, Index rank) {
  const bool is_wide = a.cols() > a.rows();
  std::optional<Svd> svd = is_wide ? svd_by_gram(a.transpose(), rank) : svd_by_gram(a, rank);
  if (!svd) return svd_by_rotations(a, rank);
  if (is_wide) std::swap(svd->u, svd->v);
  return *svd;
}

}  // namespace

Shrinkage::Shrinkage(const Examples& examples) : intercept_(examples.intercept) {
  const Vector roots = examples.weights.cwiseSqrt();
  Matrix features = examples.features();
  means_ = Vector::Zero(features.cols());
  for (Index j = 0; j < features.cols(); ++j) {
    if (intercept_) means_[j] = weighted_mean(features.col(j), examples.weights);
    features.col(j) = roots.array() * (features.col(j).array() - means_[j]);
  }
  Vector target = examples.target - examples.offset;
  if (intercept_) target_mean_ = weighted_mean(target, examples.weights);
  target = roots.array() * (target.array() - target_mean_);

  directions_.resize(features.cols(), 0);
  const Index most = std::min(features.cols(), examples.weighted_rows() - (intercept_ ? 1 : 0));
  if (most > 0 && !features.isZero(0)) {
    const Svd svd = quick_svd(features, most);
    values_ = svd.values;
    directions_ = svd.v;
    projections_ = Vector::Zero(values_.size());
    add_transposed_times(svd.u, target, projections_);
    add_times(svd.u, -projections_, target);
  }
  unreachable_ = target.squaredNorm();
}

// snippet: shrinkage
Vector Shrinkage::ridge_factors(double lambda) const {
  return values_.unaryExpr([&](double d) { return d * d / (d * d + lambda); });
}

Vector Shrinkage::descent_factors(double rate, double steps) const {
  return values_.unaryExpr([&](double d) { return 1 - std::pow(1 - rate * d * d, steps); });
}

// Least squares puts u'y / d on each direction. A factor is the share of it that is kept.
Vector Shrinkage::coefficients(const Vector& factors) const {
  Vector fitted = Vector::Zero(means_.size() + (intercept_ ? 1 : 0));
  auto slopes = fitted.tail(means_.size());
  add_times(directions_, factors.cwiseProduct(projections_).cwiseQuotient(values_), slopes);
  if (intercept_) fitted[0] = target_mean_ - means_.dot(slopes);
  return fitted;
}
// end snippet

double Shrinkage::effective_df(const Vector& factors) const {
  return factors.sum() + (intercept_ ? 1 : 0);
}

double Shrinkage::rss(const Vector& factors) const {
  return unreachable_ + (projections_ - factors.cwiseProduct(projections_)).squaredNorm();
}

}  // namespace linlab
