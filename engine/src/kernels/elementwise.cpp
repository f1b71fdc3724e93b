#include "linlab/kernels/elementwise.h"

#include "loops.h"

namespace linlab {

using kernels::loops;

void exponentiate(Eigen::Ref<Vector> values, double floor) {
  loops().exponentiate(values.data(), values.size(), floor);
}

Vector logarithms(Vector values) {
  loops().take_logarithms(values.data(), values.size());
  return values;
}

Weighted weigh(const Eigen::Ref<const Vector>& weights, const Eigen::Ref<const Vector>& values) {
  Weighted weighted{.each = Vector(values.size())};
  weighted.sum = loops().weigh(weights.data(), values.data(), values.size(), weighted.each.data());
  return weighted;
}

Centred centred_sums(const double* values, double centre, const Vector& weights) {
  const auto [plain, squares] =
      loops().centred_sums(values, centre, weights.data(), weights.size());
  return {.plain = plain, .squares = squares};
}

bool logistic_rows(const LossRows& rows) {
  return loops().logistic(rows.scores, rows.targets, rows.size,
                          {rows.values, rows.slopes, rows.curvatures});
}

bool poisson_rows(const LossRows& rows) {
  return loops().poisson(rows.scores, rows.targets, rows.size,
                         {rows.values, rows.slopes, rows.curvatures});
}

}  // namespace linlab
