#pragma once

#include <cstddef>

// The innermost loops. They know nothing of Eigen, so loops/table.cpp can be compiled once for each
// vector width, and the library can take the widest that the processor has.
namespace linlab::kernels {

using Size = std::ptrdiff_t;

/// A matrix in memory, by columns.
template <class Cell>
struct View {
  Cell* cells;
  Size rows;
  Size columns;
  Size stride;

  [[nodiscard]] Cell* column(Size j) const { return cells + j * stride; }
};
using Source = View<const double>;
using Target = View<double>;

/// For each row, its loss, slope and curvature.
struct Derivatives {
  double* values;
  double* slopes;
  double* curvatures;
};

/// sums += a' multiples, along the way; nothing if `multiples` is null.
struct Pull {
  const double* multiples = nullptr;
  double* sums = nullptr;
};

/// The same number as high + low, where high lies on a grid.
struct Split {
  const double* high;
  const double* low;
};

/// One example's wanted intercept and k_ii; and for each j its own, its handicap, k_jj and k_ij.
struct Partners {
  double floor;
  double own_square;
  const double* wanted;
  const double* handicaps;
  const double* squares;
  const double* products;
};

/// a.b, |a|.|b| and b.b - a.a
struct Overlap {
  double product;
  double magnitude;
  double gap;
};

/// sum w (x - centre), and sum w (x - centre)^2
struct CentredSums {
  double plain;
  double squares;
};

/// The functions of linlab/kernels say what these compute.
struct Loops {
  /// Lower triangles. `scale` and the cells of `weights` may be null, for ones.
  void (*add_grams)(Source a, Source weights, const double* scale, Target sums, Pull pull);
  void (*add_cross_product)(Source a, Source b, Target sums);
  /// `centre` may be null.
  void (*multiply)(Source a, const double* centre, Source b, Target made);
  void (*add_times)(Source a, const double* coefficients, double* sums);
  void (*add_transposed_times)(Source a, const double* multiples, double* sums);
  void (*add_folded)(Source a, const double* multiples, Target sums);
  double (*weigh)(const double* weights, const double* values, Size size, double* products);
  CentredSums (*centred_sums)(const double* values, double centre, const double* weights,
                              Size size);
  bool (*is_finite)(const double* values, Size size);
  void (*squared_distances)(Source a, const double* point, double* distances);

  /// Adding and subtracting `rounders[j]` puts column j on its grid. Sums of products of high parts
  /// are then exact, and go to `highs`. Both take a whole number of 8 rows.
  void (*split_times)(Source a, const double* rounders, Split x, double* highs, double* lows);
  void (*split_transposed_times)(Source a, const double* rounders, Split multiples, double* highs,
                                 double* lows);

  void (*exponentiate)(double* values, Size size, double floor);
  void (*take_logarithms)(double* values, Size size);
  double (*add_softmax_gradient)(Source a, Source coefficients, const double* labels,
                                 const double* weights, Target gradient);
  bool (*logistic)(const double* scores, const double* targets, Size size, Derivatives made);
  bool (*poisson)(const double* scores, const double* targets, Size size, Derivatives made);

  Size (*highest)(const double* values, double sign, const double* handicaps, Size size);
  Size (*best_partner)(const Partners& among, Size size);
  /// Both take a whole number of 8 rows.
  Overlap (*overlap)(const double* a, const double* b, Size size);
  void (*rotate)(double* a, double* b, Size size, double cosine, double sine);
};

/// For the instructions that the rest of the library is compiled for.
extern constinit const Loops baseline_loops;
extern constinit const Loops avx2_loops;
extern constinit const Loops avx512_loops;

/// The widest set that this processor runs, or that LINLAB_VECTOR_BITS allows.
const Loops& loops();

}  // namespace linlab::kernels
