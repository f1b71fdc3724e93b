#include "linlab/sparse/absorbed.h"

#include "linlab/core/linalg.h"
#include "linlab/sparse/vectors.h"

namespace linlab {

Vector Absorbed::coefficients(const Vector& coordinates) const {
  return times(map, sparse_map, coordinates);
}

Vector Absorbed::project(const Vector& scores) const {
  return factor.solve(examples.transposed_times(entrywise(examples.weights, scores)));
}

Vector Absorbed::solve(const Vector& pull) const {
  return coefficients(factor.solve(transposed_times(map, sparse_map, pull)));
}

Vector Absorbed::unit_variances() const {
  return Covariance::of(factor).variances(examples.design, examples.sparse);
}

double Absorbed::shrinkage(const BorderedFactor& bread) const {
  if (penalty.size() == 0) return 0;
  const Vector deviations = covariance(bread).deviations();
  return entrywise(lambdas, deviations).dot(deviations);
}

Covariance Absorbed::covariance(const BorderedFactor& bread, const Matrix& filling, double noise,
                                const Covariance::Product& by_rows) const {
  Covariance found = Covariance::of(bread, filling, by_rows);
  for (Matrix* side : {&found.root, &found.partner}) {
    for (Index k = 0; k < side->cols(); ++k) {
      set_column(*side, k, coefficients(column_of(*side, k)), noise);
    }
  }
  Vector own = Vector::Zero(map.rows());
  for (const auto& [j, k, value] : sparse_map.cells) {
    own[j] += (noise * value) * (noise * value) * found.own[k];
  }
  found.own.swap(own);
  return found;
}

Inference Absorbed::infer(const Vector& coefficients, const Matrix& information,
                          const Vector& weights, double noise, double freedom, double level) const {
  Inference inference = Inference::none(coefficients.size());
  const bool is_penalized = penalty.size() > 0;
  const BorderedFactor bread(sum_of(information, penalty));
  if (!bread.is_definite()) return inference;
  Covariance unit =
      covariance(bread, is_penalized ? information : penalty, 1, [&](const Vector& u) {
        return examples.transposed_times(entrywise(weights, examples.times(u)));
      });
  Inference full = linlab::infer(coefficients, unit.deviations(), noise, freedom, level);
  if (is_penalized) {
    inference.standard_errors.swap(full.standard_errors);
    return inference;
  }
  unit.root *= noise;
  unit.own *= noise * noise;
  full.covariance_root.swap(unit.root);
  full.own_variances.swap(unit.own);
  return full;
}

}  // namespace linlab
