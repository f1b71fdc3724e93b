#pragma once

#include "linlab/core/fields.h"

namespace linlab {

/// x.z, (gamma x.z + coef0)^degree or exp(-gamma |x - z|^2).
struct Kernel {
  enum class Kind { linear, polynomial, rbf };

  Kind kind = Kind::linear;
  double gamma = 1;
  double coef0 = 1;
  int degree = 2;

  /// k(x, z) for each row x of `points`.
  [[nodiscard]] Vector against(const Matrix& points, const Vector& z) const;
  [[nodiscard]] Vector diagonal(const Matrix& points) const;
};

/// A kernel as a caller asks for it.
struct KernelChoice {
  Kernel::Kind kind = Kernel::Kind::linear;
  /// By default 1, or for the RBF kernel 1 / features.
  std::optional<double> gamma;
  double coef0 = 1;
  Index degree = 2;

  /// A strict one refuses what its kind does not use.
  void describe(Fields& fields, bool is_strict);
  [[nodiscard]] Kernel on(Index features) const;
};

/// f(x) = sum_i weights_i k(vectors_i, x) + intercept
struct KernelExpansion {
  Kernel kernel;
  Matrix vectors;
  Vector weights;
  double intercept = 0;
  /// Whether f is itself the prediction. Otherwise its sign gives a class.
  bool is_mean = false;

  [[nodiscard]] Vector scores(const Matrix& points) const;
  /// For an RBF kernel in two dimensions: one row for each y, one column for each x.
  [[nodiscard]] Matrix rbf_grid(const Vector& xs, const Vector& ys) const;
};

/// Rows of the kernel matrix, computed on demand and kept within a fixed budget of memory.
class KernelCache {
 public:
  KernelCache(Kernel kernel, Matrix points, Index budget_cells = 12'000'000);

  /// The two rows last asked for stay valid.
  const Vector& row(Index i);
  [[nodiscard]] const Vector& diagonal() const { return diagonal_; }
  [[nodiscard]] const Kernel& kernel() const { return kernel_; }
  [[nodiscard]] const Matrix& points() const { return points_; }
  /// The most rows that it holds.
  [[nodiscard]] Index capacity() const { return capacity_; }
  void clear();

 private:
  Kernel kernel_;
  Matrix points_;
  Vector diagonal_;
  std::vector<Vector> rows_;
  std::vector<long long> last_used_;
  Indices held_;
  Index capacity_;
  long long clock_ = 0;
};

}  // namespace linlab
