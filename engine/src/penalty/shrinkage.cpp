#include "linlab/penalty/shrinkage.h"

#include <cmath>
#include <utility>

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/data/spread.h"
#include "linlab/data/statistics.h"
#include "linlab/kernels/elementwise.h"
#include "linlab/kernels/scans.h"

namespace linlab {
namespace {

/// Through the Gram matrix, which is many times quicker, if that leaves 9 digits of the `rank`
/// largest singular values. It leaves out u, which is tall * v / values.
std::optional<Svd> svd_by_gram(const Matrix& tall, Index rank) {
  const Matrix products = weighted_gram(tall, Vector::Ones(tall.rows()));
  // Cholesky sees a hopeless case in a small part of the time that the eigenvalues take.
  Matrix lowered = products;
  double largest = 0;
  for (Index k = 0; k < rank; ++k) largest = std::max(largest, lowered(k, k));
  for (Index k = 0; k < rank; ++k) lowered(k, k) -= 1e-10 * largest;
  for (Index k = rank; k < tall.cols(); ++k) lowered(k, k) += largest;
  if (!cholesky(lowered)) return std::nullopt;

  const Eigensystem gram = eigensystem(products);
  const Index last = tall.cols() - 1;
  if (!(gram.values[last + 1 - rank] > 1e-7 * gram.values[last])) return std::nullopt;

  Svd svd{.values = Vector(rank), .v = Matrix(tall.cols(), rank)};
  for (Index k = 0; k < rank; ++k) {
    svd.values[k] = std::sqrt(gram.values[last - k]);
    svd.v.col(k) = gram.vectors.col(last - k);
  }
  return svd;
}

/// A = Q R by Gram-Schmidt, longest column first, with at most `rank` columns in Q. A column is
/// spent when only rounding is left of its own length, whatever the others' lengths. Returns R',
/// padded with rows of zeros for `turn_apart`.
Matrix orthogonalize(Matrix a, Index rank, Matrix& q) {
  Vector lengths(a.cols());
  for (Index j = 0; j < a.cols(); ++j) lengths[j] = a.col(j).norm();
  // Where many rows are alike, their rounding errors add up and do not cancel.
  const Vector rounding = std::fmax(1e-14, 1e-16 * double(a.rows())) * lengths;
  Matrix r = Matrix::Zero(a.cols() + turned_together - a.cols() % turned_together, rank);
  q.resize(a.rows(), rank);
  Index k = 0;
  while (k < rank) {
    Index longest = -1;
    for (Index j = 0; j < a.cols(); ++j) {
      if (lengths[j] > rounding[j] && (longest < 0 || lengths[j] > lengths[longest])) longest = j;
    }
    if (longest < 0) break;
    // Rounding leaves a short remainder leaning on the earlier columns of Q, and it may be nothing
    // else.
    Vector leanings = Vector::Zero(k);
    add_transposed_times(q.leftCols(k), a.col(longest), leanings);
    add_times(q.leftCols(k), -leanings, a.col(longest));
    for (Index i = 0; i < k; ++i) r(longest, i) += leanings[i];
    const double before = std::exchange(lengths[longest], a.col(longest).norm());
    if (lengths[longest] <= std::fmax(before / 2, rounding[longest])) continue;
    const Vector direction = q.col(k) = a.col(longest) / lengths[longest];
    for (Index j = 0; j < a.cols(); ++j) {
      if (lengths[j] <= rounding[j]) continue;
      r(j, k) = direction.dot(a.col(j));
      add_times(direction, Vector::Constant(1, -r(j, k)), a.col(j));
      lengths[j] = j == longest ? 0 : a.col(j).norm();
    }
    ++k;
  }
  q.conservativeResize(Eigen::NoChange, k);
  return r.leftCols(k);
}

/// The part of `target` along each column of u, which it then loses.
Vector take_projections(const Matrix& u, Vector& target) {
  Vector projections = Vector::Zero(u.cols());
  add_transposed_times(u, target, projections);
  add_times(u, -projections, target);
  return projections;
}

/// Of an SVD, all that a fit needs: in place of u, the target's part along each of its columns.
struct Directions {
  Vector values;
  Matrix v;
  Vector projections;
};

/// One-sided Jacobi: turns pairs of rows of R until all are orthogonal. No step adds one feature to
/// another, so each keeps its digits however much their units differ.
Directions directions_by_rotations(const Matrix& a, Index rank, Vector& target) {
  require_within_limit(rank <= 1000, "features",
                       "where columns are nearly dependent or in very unlike units, a ridge path "
                       "takes at most 1,000 columns, or at most 1,000 rows");
  Matrix q;
  Matrix r = orthogonalize(a, rank, q);
  Vector projections = take_projections(q, target);
  rank = r.cols();
  bool has_turned = true;
  for (int sweep = 0; sweep < 60 && std::exchange(has_turned, false); ++sweep) {
    for (Index j = 0; j < rank; ++j) {
      for (Index k = j + 1; k < rank; ++k) {
        const auto [cosine, sine] = turn_apart(r, j, k);
        if (sine == 0) continue;
        const double first = projections[j];
        projections[j] = cosine * first - sine * projections[k];
        projections[k] = sine * first + cosine * projections[k];
        has_turned = true;
      }
    }
  }
  Vector lengths(rank);
  for (Index k = 0; k < rank; ++k) lengths[k] = r.col(k).norm();
  const Indices order = ascending_order(-lengths);
  Directions found{Vector(rank), Matrix(a.cols(), rank), Vector(rank)};
  for (Index k = 0; k < rank; ++k) {
    found.values[k] = lengths[order[k]];
    found.v.col(k) = r.col(order[k]).head(a.cols()) / found.values[k];
    found.projections[k] = projections[order[k]];
  }
  return found;
}

/// Of a matrix whose rank is at most `rank`, without the singular values that are 0. The target is
/// left with what no direction reaches.
Directions find_directions(const Matrix& a, Index rank, Vector& target) {
  const bool is_wide = a.cols() > a.rows();
  std::optional<Svd> svd = is_wide ? svd_by_gram(a.transpose(), rank) : svd_by_gram(a, rank);
  if (!svd) return directions_by_rotations(a, rank, target);
  if (is_wide) {
    Matrix directions = cross_product(a, svd->v);
    for (Index k = 0; k < rank; ++k) directions.col(k) /= svd->values[k];
    return {svd->values, directions, take_projections(svd->v, target)};
  }
  Vector pull = Vector::Zero(a.cols());
  add_transposed_times(a, target, pull);
  const Vector projections = cross_product(svd->v, pull).col(0).cwiseQuotient(svd->values);
  add_times(a, product(svd->v, -projections.cwiseQuotient(svd->values)), target);
  return {svd->values, svd->v, projections};
}

}  // namespace

Shrinkage::Shrinkage(const Examples& examples) : intercept_(examples.intercept) {
  const Vector roots = examples.weights.cwiseSqrt();
  const Spread spread(examples.weights);
  const double total = examples.weights.sum();
  const Index first = intercept_ ? 1 : 0;
  Matrix features(examples.rows(), examples.columns() - first);
  means_ = Vector::Zero(features.cols());
  for (Index j = 0; j < features.cols(); ++j) {
    if (intercept_) means_[j] = spread.mean(examples.design, first + j);
    features.col(j) = examples.design.col(first + j).array() - means_[j];
    // What rounding took from the mean would pass for a direction of its own.
    const double rest =
        intercept_ ? centred_sums(&features(0, j), 0, examples.weights).plain / total : 0;
    features.col(j) = roots.array() * (features.col(j).array() - rest);
  }
  Vector target = examples.target - examples.offset;
  if (intercept_) target_mean_ = weighted_mean(target, examples.weights);
  target = roots.array() * (target.array() - target_mean_);

  directions_.resize(features.cols(), 0);
  const Index most = std::min(features.cols(), examples.weighted_rows() - first);
  if (most > 0 && !features.isZero(0)) {
    Directions found = find_directions(features, most, target);
    values_.swap(found.values);
    directions_.swap(found.v);
    projections_.swap(found.projections);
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
