#include "linlab/sparse/dependence.h"

#include <cmath>

#include "linlab/core/linalg.h"
#include "linlab/sparse/vectors.h"

namespace linlab {
namespace {

/// Multiples of the columns, each of length 1, that add up to 0. The largest is about 1.
Vector relation_of(const Examples& examples, const Absorbed& absorbed, const Vector& lengths,
                   Index column) {
  Vector multiples = Vector::Zero(lengths.size());
  multiples[column] = 1;
  for (int pass = 0; pass < 2; ++pass) {
    add_multiple(absorbed.coefficients(absorbed.project(examples.times(multiples))), -1, multiples);
  }
  multiples = entrywise(multiples, lengths);
  multiples *= 1 / safe_norm(multiples);
  return multiples;
}

}  // namespace

// Gauss-Jordan elimination on the relations, from the last column to the first.
void leave_out_last(const Examples& examples, const Absorbed& absorbed, const Indices& dependent,
                    Vector& lengths, std::vector<Indices>& sets) {
  const Index size = count(dependent);
  std::vector<Vector> relations(size);
  for (Index k = 0; k < size; ++k) {
    relations[k] = relation_of(examples, absorbed, lengths, dependent[k]);
  }
  Indices left_out;
  for (Index j = lengths.size() - 1; j >= 0 && count(left_out) < size; --j) {
    const Index done = count(left_out);
    Vector& pivot = relations[done];
    for (Index k = done; k < size; ++k) {
      if (std::abs(relations[k][j]) > std::abs(pivot[j])) pivot.swap(relations[k]);
    }
    if (std::abs(pivot[j]) <= 1e-7) continue;
    for (Vector& other : relations) {
      if (&other == &pivot || std::abs(other[j]) < 1e-14) continue;
      add_multiple(pivot, -other[j] / pivot[j], other);
    }
    left_out.push_back(j);
  }
  for (Index k = 0; k < count(left_out); ++k) {
    const Index last = left_out[k];
    lengths[last] = 0;
    for (Index j = 0; j < last; ++j) {
      if (std::abs(relations[k][j]) > 1e-9 * std::abs(relations[k][last])) sets[last].push_back(j);
    }
  }
}

}  // namespace linlab
