#include "linlab/svm/kernel.h"

#include <algorithm>
#include <cmath>

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/kernels/elementwise.h"

namespace linlab {
namespace {

/// Values below e^-345 = 1e-150 become 0, since products of them would be subnormal and slow.
constexpr double least_exponent = -345;

Vector from_products(const Kernel& kernel, const Vector& products) {
  if (kernel.kind == Kernel::Kind::linear) return products;
  const Vector base = kernel.gamma * products.array() + kernel.coef0;
  Vector power = base;
  for (int k = 1; k < kernel.degree; ++k) power.array() *= base.array();
  return power;
}

}  // namespace

// snippet: kernel
Vector Kernel::against(const Matrix& points, const Vector& z) const {
  if (kind != Kind::rbf) return from_products(*this, points * z);
  Vector values = squared_distances(points, z);
  values *= -gamma;
  exponentiate(values, least_exponent);
  return values;
}

// A prediction touches the training examples only through the kernel.
Vector KernelExpansion::scores(const Matrix& points) const {
  Vector sum = Vector::Constant(points.rows(), intercept);
  for (Index i = 0; i < vectors.rows(); ++i) {
    sum += weights[i] * kernel.against(points, vectors.row(i));
  }
  return sum;
}
// end snippet

Vector Kernel::diagonal(const Matrix& points) const {
  if (kind == Kind::rbf) return Vector::Ones(points.rows());
  return from_products(*this, points.rowwise().squaredNorm());
}

// The kernel is a product over the coordinates, so the whole grid is one matrix product.
Matrix KernelExpansion::rbf_grid(const Vector& xs, const Vector& ys) const {
  Matrix across(vectors.rows(), xs.size());
  Matrix up(ys.size(), vectors.rows());
  for (Index i = 0; i < vectors.rows(); ++i) {
    across.row(i) = kernel.against(xs, vectors.row(i).head(1));
    up.col(i) = weights[i] * kernel.against(ys, vectors.row(i).tail(1));
  }
  return product(up, across).array() + intercept;
}

KernelCache::KernelCache(Kernel kernel, Matrix points, Index budget_cells)
    : kernel_(kernel),
      points_(std::move(points)),
      diagonal_(kernel.diagonal(points_)),
      rows_(points_.rows()),
      last_used_(points_.rows()),
      capacity_(std::max<Index>(2, budget_cells / points_.rows())) {
  if (!(diagonal_.array().abs() < 1e150).all()) {
    throw InvalidInput("overflow", "features", "the kernel overflows on them; standardize first");
  }
}

const Vector& KernelCache::row(Index i) {
  last_used_[i] = ++clock_;
  if (rows_[i].size() > 0) return rows_[i];
  if (count(held_) < capacity_) {
    held_.push_back(i);
  } else {
    Index& stalest = *std::ranges::min_element(held_, {}, [&](Index k) { return last_used_[k]; });
    rows_[stalest] = Vector();
    stalest = i;
  }
  rows_[i] = kernel_.against(points_, points_.row(i));
  return rows_[i];
}

void KernelCache::clear() {
  for (const Index i : held_) rows_[i] = Vector();
  held_.clear();
}

void KernelChoice::describe(Fields& fields, bool is_strict) {
  static constexpr Range degrees = whole_numbers(1, 20);
  fields.choice("kernel", kind, "linear, poly, rbf");
  const bool is_polynomial = kind == Kernel::Kind::polynomial;
  if (is_polynomial) fields.usually(1);
  fields.only_if(kind != Kernel::Kind::linear || !is_strict, "with the poly or rbf kernel")
      .number("gamma", gamma, positive);
  const char* needs = "with the poly kernel";
  fields.only_if(is_polynomial || !is_strict, needs).number("coef0", coef0, non_negative);
  fields.only_if(is_polynomial || !is_strict, needs).whole("degree", degree, degrees);
}

Kernel KernelChoice::on(Index features) const {
  const double usual = kind == Kernel::Kind::rbf ? 1 / double(std::max<Index>(features, 1)) : 1;
  return {kind, gamma.value_or(usual), coef0, static_cast<int>(degree)};
}

}  // namespace linlab
