#include "linlab/penalty/shrinkage.h"

#include <cmath>

#include "linlab/core/linalg.h"
#include "linlab/data/statistics.h"

namespace linlab {
namespace {

/// Through the Gram matrix, which is many times quicker, if that leaves 9 digits of the `rank`
/// largest singular values.
std::optional<Svd> svd_by_gram(const Matrix& tall, Index rank) {
  const Eigensystem gram = eigensystem(weighted_gram(tall, Vector::Ones(tall.rows())));
  const Index last = tall.cols() - 1;
  // The direct method cannot take a large matrix, so there the Gram matrix must do.
  const bool is_large = tall.cols() > 500;
  const double least = (is_large ? 1e-13 : 1e-7) * gram.values[last];
  const Index kept = std::min(rank, Index((gram.values.array() > least).count()));
  if (kept == 0 || (kept < rank && !is_large)) return std::nullopt;

  Svd svd{.values = Vector(kept), .v = Matrix(tall.cols(), kept)};
  for (Index k = 0; k < kept; ++k) {
    svd.values[k] = std::sqrt(gram.values[last - k]);
    svd.v.col(k) = gram.vectors.col(last - k);
  }
  svd.u = product(tall, svd.v);
  for (Index k = 0; k < kept; ++k) svd.u.col(k) /= svd.values[k];
  return svd;
}

/// Of a matrix whose rank is at most `rank`.
Svd quick_svd(const Matrix& a, Index rank) {
  const bool is_wide = a.cols() > a.rows();
  std::optional<Svd> svd = is_wide ? svd_by_gram(a.transpose(), rank) : svd_by_gram(a, rank);
  if (!svd) return thin_svd(a);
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
    const Index rank = std::min(most, Index((svd.values.array() > 1e-14 * svd.values[0]).count()));
    values_ = svd.values.head(rank);
    directions_ = svd.v.leftCols(rank);
    projections_ = Vector::Zero(rank);
    add_transposed_times(svd.u.leftCols(rank), target, projections_);
    add_times(svd.u.leftCols(rank), -projections_, target);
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
