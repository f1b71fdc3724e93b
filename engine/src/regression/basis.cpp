#include "linlab/regression/basis.h"

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/sparse/absorbed.h"

namespace linlab {

namespace {

constexpr Index worth_not_copying = 100'000;

Basis make_basis(const Examples& original, double lambda, bool may_be_lazy) {
  const Vector penalty = original.slope_penalty(lambda);
  Basis basis{.factor = factor_design(original, penalty)};
  if (basis.factor.rank() == 0) {
    throw InvalidInput("no-features", "features", "every feature is 0 and there is no intercept");
  }
  const Factor& factor = basis.factor;
  if (factor.absorbed) {
    basis.original = &factor.absorbed->examples;
    basis.penalty = factor.absorbed->penalty;
    return basis;
  }
  Matrix map = factor.whitening(original.columns());
  if (lambda > 0) basis.penalty = weighted_gram(map, penalty);

  // The limits on the scales keep the unscaled Hessian far from overflow.
  if (may_be_lazy && original.design.size() >= worth_not_copying && factor.condition_number < 300 &&
      factor.scale.minCoeff() > 1e-30 && factor.scale.maxCoeff() < 1e30) {
    basis.unapplied_map = basis.to_coefficients = map;
    basis.original = &original;
    return basis;
  }

  // The intercept's row of the map only centres the other columns. Subtracting the means first
  // does the same with no cancellation, which keeps tied rows tied.
  Vector means = Vector::Zero(original.columns());
  if (original.intercept) {
    map.row(0).tail(map.cols() - 1).setZero();
    add_transposed_times(original.design, original.weights / original.weights.sum(), means);
    means[0] = 0;
  }
  basis.to_coefficients = map;
  basis.to_coefficients.row(0) -= (map.transpose() * means).transpose();
  basis.examples = original.with_design(centred_product(original.design, means, map));
  if (original.design_rounding.size() > 0) {
    basis.examples.design += product(original.design_rounding, map);
  }
  return basis;
}

}  // namespace

Basis Basis::of(const Examples& original, double lambda) {
  return make_basis(original, lambda, false);
}

Basis Basis::lazy(const Examples& original, double lambda) {
  return make_basis(original, lambda, true);
}

Vector Basis::coefficients(const Vector& coordinates) const {
  if (factor.absorbed) return factor.absorbed->coefficients(coordinates);
  return to_coefficients * coordinates;
}

double Basis::freedom() const {
  return double(factor.rank()) - (factor.absorbed ? factor.absorbed->shrinkage() : penalty.trace());
}

Vector Basis::leverage() const {
  if (factor.absorbed) return rows().weights.cwiseProduct(factor.absorbed->unit_variances());
  // snippet: leverage
  // With orthonormal columns Q the hat matrix is Q Q', and its diagonal the rows' squared lengths.
  return examples.weights.cwiseProduct(squared_lengths(examples.design));
  // end snippet
}

Vector Basis::project(const Vector& scores) const {
  if (factor.absorbed) return factor.absorbed->project(scores);
  Vector sums = Vector::Zero(rows().columns());
  add_transposed_times(rows().design, rows().weights.cwiseProduct(scores), sums);
  return original != nullptr ? unapplied_map.transpose() * sums : sums;
}

}  // namespace linlab
