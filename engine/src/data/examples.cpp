#include "linlab/data/examples.h"

#include <cmath>

#include "linlab/core/error.h"
#include "linlab/kernels/products.h"

namespace linlab {
namespace {

void require_column(const Eigen::Ref<const Vector>& column, Index rows, const char* subject) {
  if (column.size() != rows) {
    throw InvalidInput("ragged-columns", subject, "its length differs from the features'");
  }
  if (is_finite(column)) return;
  for (Index i = 0; i < rows; ++i) {
    if (!std::isfinite(column[i])) throw InvalidInput("not-finite", subject, "not finite", i);
  }
}

}  // namespace

Matrix with_intercept(const Matrix& features) {
  Matrix design(features.rows(), features.cols() + 1);
  design.col(0).setOnes();
  design.rightCols(features.cols()) = features;
  return design;
}

Examples Examples::from(const Matrix& features, const Vector& target, bool intercept,
                        const Vector& weights, const Vector& offset) {
  for (const auto& column : features.colwise()) require_column(column, features.rows(), "features");
  return from_design(intercept ? with_intercept(features) : features, target, intercept, weights,
                     offset);
}

Examples Examples::from_design(Matrix design, const Vector& target, bool intercept,
                               const Vector& weights, const Vector& offset,
                               const SparseColumns& sparse) {
  const Index rows = design.rows();
  if (rows == 0) throw InvalidInput("no-rows", "features", "there are no rows to fit");
  Examples examples{.design = std::move(design),
                    .sparse = sparse,
                    .design_rounding = {},
                    .intercept = intercept,
                    .target = target,
                    .weights = weights.size() > 0 ? weights : Vector::Ones(rows),
                    .offset = offset.size() > 0 ? offset : Vector::Zero(rows)};
  if (examples.columns() == 0) {
    throw InvalidInput("no-features", "features", "a model needs a feature or an intercept");
  }
  require_column(examples.target, rows, "target");
  require_column(examples.weights, rows, "weights");
  require_column(examples.offset, rows, "offset");
  for (Index i = 0; i < rows; ++i) {
    if (examples.weights[i] < 0) {
      throw InvalidInput("negative-weight", "weights", "a weight cannot be negative", i);
    }
  }
  if (examples.weighted_rows() == 0) throw InvalidInput("no-rows", "weights", "every weight is 0");
  return examples;
}

Vector Examples::times(const Vector& coefficients) const {
  return linlab::times(design, sparse, coefficients);
}

Vector Examples::transposed_times(const Vector& multiples) const {
  return linlab::transposed_times(design, sparse, multiples);
}

Vector Examples::peaks() const { return weighted_peaks(design, sparse, weights); }

Matrix Examples::features() const { return design.rightCols(columns() - (intercept ? 1 : 0)); }

Vector Examples::signs() const {
  return target.unaryExpr([](double y) { return y > 0 ? 1.0 : -1.0; });
}

Index Examples::class_count() const {
  std::vector<bool> seen;
  for (Index i = 0; i < rows(); ++i) {
    if (target[i] < 0 || target[i] >= 1000 || target[i] != std::floor(target[i])) {
      throw InvalidInput("invalid-target", "target", "there can be at most 1,000 classes", i);
    }
    if (label(i) >= count(seen)) seen.resize(label(i) + 1);
    if (weights[i] > 0) seen[label(i)] = true;
  }
  const auto present = std::count(seen.begin(), seen.end(), true);
  if (present < 2) throw InvalidInput("one-class", "target", "all rows are in one class");
  if (present < count(seen)) throw InvalidInput("empty-class", "target", "a class has no rows");
  return count(seen);
}

void Examples::require_two_classes() const {
  if (class_count() > 2) {
    throw InvalidInput("too-many-classes", "target", "this model takes two classes");
  }
}

void Examples::require_moderate_target() const {
  const double peak = column_peaks(target, weights.cwiseSign())[0];
  if (peak > 1e80 || (peak > 0 && peak < 1e-80)) {
    throw InvalidInput("overflow", "target", "its size must be from 1e-80 to 1e80; rescale it");
  }
}

Examples Examples::with_design(Matrix other) const {
  return {.design = std::move(other),
          .design_rounding = {},
          .intercept = intercept,
          .target = target,
          .weights = weights,
          .offset = offset};
}

Examples Examples::subset(const Indices& chosen) const {
  Matrix cells(count(chosen), design.cols());
  double* to = cells.data();
  for (Index j = 0; j < design.cols(); ++j) {
    const double* column = design.data() + j * rows();
    for (const Index i : chosen) *to++ = column[i];
  }
  return {.design = std::move(cells),
          .sparse = sparse.subset(chosen, rows()),
          .design_rounding = {},
          .intercept = intercept,
          .target = target(chosen),
          .weights = weights(chosen),
          .offset = offset(chosen)};
}

Vector Examples::slope_penalty(double lambda) const {
  require_option(lambda >= 0, "lambda", "it cannot be negative");
  Vector penalty = Vector::Constant(columns(), lambda);
  if (intercept) penalty[0] = 0;
  return penalty;
}

}  // namespace linlab
