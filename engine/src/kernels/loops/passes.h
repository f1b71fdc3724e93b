// The products that read each cell of a matrix once, and so are bound by memory. Reading several
// columns at once keeps more of its bandwidth busy.
#pragma once

#include "lanes.h"

namespace linlab::kernels {
namespace {

/// Calls `step(V{}, i)` with whole vectors for the rows from 0, and with doubles for the last few.
template <class Step>
inline void for_rows(Size rows, Step step) {
  Size i = 0;
#pragma GCC unroll 1
  for (; i + lanes <= rows; i += lanes) step(Lanes{}, i);
#pragma GCC unroll 1
  for (; i < rows; ++i) step(0.0, i);
}

/// Takes columns from `first`, `width` at a time, and returns the first that is left.
template <Size width>
Size add_columns(Source a, const double* coefficients, Size first, double* sums) {
  for (; first + width <= a.columns; first += width) {
    double c[width];
    for (Size j = 0; j < width; ++j) c[j] = coefficients[first + j];
    for_rows(a.rows, [&]<class V>(V sum, Size i) {
      sum = load<V>(a.column(first) + i) * c[0];
      for (Size j = 1; j < width; ++j) {
        sum = multiply_add(load<V>(a.column(first + j) + i), all<V>(c[j]), sum);
      }
      store(sums + i, load<V>(sums + i) + sum);
    });
  }
  return first;
}

void add_times(Source a, const double* coefficients, double* sums) {
  Size next = add_columns<10>(a, coefficients, 0, sums);
  next = add_columns<2>(a, coefficients, next, sums);
  add_columns<1>(a, coefficients, next, sums);
}

/// As above, with `depth` vectors of rows at a time so that the additions overlap.
template <Size width, Size depth>
Size add_dots(Source a, const double* multiples, Size first, double* sums) {
  for (; first + width <= a.columns; first += width) {
    Lanes parts[width][depth] = {};
    Size i = 0;
#pragma GCC unroll 1
    for (; i + depth * lanes <= a.rows; i += depth * lanes) {
      for (Size u = 0; u < depth; ++u) {
        const Lanes m = load(multiples + i + u * lanes);
        for (Size j = 0; j < width; ++j) {
          parts[j][u] = multiply_add(load(a.column(first + j) + i + u * lanes), m, parts[j][u]);
        }
      }
    }
    double dots[width];
    for (Size j = 0; j < width; ++j) {
      dots[j] = total((parts[j][0] + parts[j][1]) + (parts[j][2] + parts[j][3]));
    }
#pragma GCC unroll 1
    for (; i < a.rows; ++i) {
      for (Size j = 0; j < width; ++j) dots[j] += a.column(first + j)[i] * multiples[i];
    }
    for (Size j = 0; j < width; ++j) sums[first + j] += dots[j];
  }
  return first;
}

void add_transposed_times(Source a, const double* multiples, double* sums) {
  add_dots<1, 4>(a, multiples, add_dots<3, 4>(a, multiples, 0, sums), sums);
}

/// Adds `depth` stripes of `rows` rows from `first`, in the columns from j to j + width.
template <Size width, Size depth>
[[gnu::noinline]] void fold_stripes(Source a, const double* multiples, Size j, Size first,
                                    Size rows, Target sums) {
  for_rows(rows, [&]<class V>(V, Size i) {
    V parts[width];
    for (Size v = 0; v < width; ++v) parts[v] = load<V>(sums.column(j + v) + i);
    for (Size u = 0; u < depth; ++u) {
      const Size at = first + u * sums.rows + i;
      const V m = load<V>(multiples + at);
      for (Size v = 0; v < width; ++v) parts[v] += load<V>(a.column(j + v) + at) * m;
    }
    for (Size v = 0; v < width; ++v) store(sums.column(j + v) + i, parts[v]);
  });
}

void add_folded(Source a, const double* multiples, Target sums) {
  constexpr Size width = 3;
  constexpr Size depth = 2;
  const Size whole_columns = a.columns - a.columns % width;
  Size whole_rows = 0;
  for (Size j = 0; j < whole_columns; j += width) {
    for (whole_rows = 0; whole_rows + depth * sums.rows < a.rows; whole_rows += depth * sums.rows) {
      fold_stripes<width, depth>(a, multiples, j, whole_rows, sums.rows, sums);
    }
  }
  for (Size j = 0; j < a.columns; ++j) {
    for (Size first = j < whole_columns ? whole_rows : 0; first < a.rows; first += sums.rows) {
      fold_stripes<1, 1>(a, multiples, j, first, lesser(sums.rows, a.rows - first), sums);
    }
  }
}

double weigh(const double* weights, const double* values, Size size, double* products) {
  Lanes sums{};
  double rest = 0;
  for_rows(size, [&]<class V>(V zero, Size i) {
    const V w = load<V>(weights + i);
    const V product = w > 0 ? w * load<V>(values + i) : zero;
    store(products + i, product);
    if constexpr (sizeof(V) == sizeof(double)) {
      rest += product;
    } else {
      sums += product;
    }
  });
  return total(sums) + rest;
}

CentredSums centred_sums(const double* values, double centre, const double* weights, Size size) {
  Lanes plain[2] = {};
  Lanes squares[2] = {};
  Size i = 0;
#pragma GCC unroll 1
  for (; i + 2 * lanes <= size; i += 2 * lanes) {
    for (Size u = 0; u < 2; ++u) {
      const Lanes gap = load(values + i + u * lanes) - centre;
      const Lanes weighted = gap * load(weights + i + u * lanes);
      plain[u] += weighted;
      squares[u] += weighted * gap;
    }
  }
  CentredSums sums{total(plain[0] + plain[1]), total(squares[0] + squares[1])};
#pragma GCC unroll 1
  for (; i < size; ++i) {
    const double gap = values[i] - centre;
    sums.plain += gap * weights[i];
    sums.squares += gap * weights[i] * gap;
  }
  return sums;
}

// Only an infinity or a NaN survives multiplication by 0.
bool is_finite(const double* values, Size size) {
  Lanes gaps[4] = {};
  Size i = 0;
#pragma GCC unroll 1
  for (; i + 4 * lanes <= size; i += 4 * lanes) {
    for (Size u = 0; u < 4; ++u) gaps[u] += load(values + i + u * lanes) * 0;
  }
  double gap = total((gaps[0] + gaps[1]) + (gaps[2] + gaps[3]));
#pragma GCC unroll 1
  for (; i < size; ++i) gap += values[i] * 0;
  return gap == 0;
}

void squared_distances(Source a, const double* point, double* distances) {
  Size i = 0;
  for (; i + 4 * lanes <= a.rows; i += 4 * lanes) {
    Lanes sums[4] = {};
    for (Size j = 0; j < a.columns; ++j) {
      for (Size u = 0; u < 4; ++u) {
        const Lanes gap = load(a.column(j) + i + u * lanes) - point[j];
        sums[u] = multiply_add(gap, gap, sums[u]);
      }
    }
    for (Size u = 0; u < 4; ++u) store(distances + i + u * lanes, sums[u]);
  }
  for (; i < a.rows; ++i) {
    double sum = 0;
#pragma GCC unroll 1
    for (Size j = 0; j < a.columns; ++j) {
      const double gap = a.column(j)[i] - point[j];
      sum = multiply_add(gap, gap, sum);
    }
    distances[i] = sum;
  }
}

/// With a = high + low, and x likewise: a x = high x.high + (low x.high + a x.low).
inline void add_split_product(Lanes a, Lanes rounder, Lanes x_high, Lanes x_low, Lanes& high_sum,
                              Lanes& low_sum) {
  const Lanes high = (a + rounder) - rounder;
  high_sum = multiply_add(high, x_high, high_sum);
  low_sum += multiply_add(a - high, x_high, a * x_low);
}

[[gnu::noinline]] void split_times(Source a, const double* rounders, Split x, double* highs,
                                   double* lows) {
  for (Size j = 0; j < a.columns; j += 3) {
    // A column past the end repeats the last, and counts for nothing.
    const double* columns[3];
    Lanes rounder[3];
    Lanes x_high[3];
    Lanes x_low[3];
    for (Size v = 0; v < 3; ++v) {
      const Size k = lesser(j + v, a.columns - 1);
      columns[v] = a.column(k);
      rounder[v] = all(rounders[k]);
      x_high[v] = all(k == j + v ? x.high[k] : 0);
      x_low[v] = all(k == j + v ? x.low[k] : 0);
    }
#pragma GCC unroll 1
    for (Size i = 0; i < a.rows; i += lanes) {
      Lanes high = load(highs + i);
      Lanes low = load(lows + i);
      for (Size v = 0; v < 3; ++v) {
        add_split_product(load(columns[v] + i), rounder[v], x_high[v], x_low[v], high, low);
      }
      store(highs + i, high);
      store(lows + i, low);
    }
  }
}

[[gnu::noinline]] void split_transposed_times(Source a, const double* rounders, Split multiples,
                                              double* highs, double* lows) {
  for (Size j = 0; j < a.columns; j += 2) {
    const Size pair[2] = {j, lesser(j + 1, a.columns - 1)};
    Lanes high[2] = {};
    Lanes low[2] = {};
#pragma GCC unroll 1
    for (Size i = 0; i < a.rows; i += lanes) {
      for (Size v = 0; v < 2; ++v) {
        add_split_product(load(a.column(pair[v]) + i), all(rounders[pair[v]]),
                          load(multiples.high + i), load(multiples.low + i), high[v], low[v]);
      }
    }
    for (Size v = 0; v < 2; ++v) {
      highs[pair[v]] = total(high[v]);
      lows[pair[v]] = total(low[v]);
    }
  }
}

}  // namespace
}  // namespace linlab::kernels
