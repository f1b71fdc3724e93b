#include "linlab/diagnose/halfspaces.h"

#include <cmath>
#include <memory>

#include "linlab/core/linalg.h"
#include "linlab/diagnose/cone.h"

namespace linlab {

Halfspaces Halfspaces::of(Matrix normals) {
  const auto rows = std::make_shared<const Matrix>(std::move(normals));
  return {.size = rows->rows(),
          .dimension = rows->cols(),
          .normal = [rows](Index i) -> Vector { return rows->row(i); },
          .margins = [rows](const Vector& d) -> Vector { return *rows * d; }};
}

Halfspaces Halfspaces::of_classes(Matrix design, Indices labels, Index classes) {
  const auto x = std::make_shared<const Matrix>(std::move(design));
  const auto y = std::make_shared<const Indices>(std::move(labels));
  const Index p = x->cols();
  const Index rivals = classes - 1;
  const auto rival = [=](Index pair) {
    return ((*y)[pair / rivals] + 1 + pair % rivals) % classes;
  };
  return {.size = x->rows() * rivals,
          .dimension = p * classes,
          .normal =
              [=](Index pair) {
                Vector z = Vector::Zero(p * classes);
                z.segment((*y)[pair / rivals] * p, p) = x->row(pair / rivals);
                z.segment(rival(pair) * p, p) = -x->row(pair / rivals);
                return z;
              },
          .margins =
              [=](const Vector& d) {
                const Matrix scores = product(*x, d.reshaped(p, classes));
                Vector leads(x->rows() * rivals);
                for (Index pair = 0; pair < leads.size(); ++pair) {
                  const Index i = pair / rivals;
                  leads[pair] = scores(i, (*y)[i]) - scores(i, rival(pair));
                }
                return leads;
              }};
}

Halfspaces Halfspaces::normalized() const {
  Vector shrink(size);
  for (Index i = 0; i < size; ++i) {
    const double length = safe_norm(normal(i));
    shrink[i] = length > 0 ? 1 / length : 0;
  }
  return {.size = size,
          .dimension = dimension,
          .normal = [inner = normal, shrink](Index i) -> Vector { return shrink[i] * inner(i); },
          .margins = [inner = margins, shrink](const Vector& d) -> Vector {
            return shrink.cwiseProduct(inner(d));
          }};
}

double Halfspaces::longest_normal() const {
  double longest = 0;
  for (Index i = 0; i < size; ++i) longest = std::fmax(longest, safe_norm(normal(i)));
  return longest;
}

// Lawson and Hanson's least-distance program: the point of the cone of the (z_i, 1) that is
// nearest to (0, 1) leaves a residual along the shortest w with every z_i . w >= 1.
// snippet: widest-direction
std::optional<Direction> widest_direction(const Halfspaces& halfspaces) {
  const Index p = halfspaces.dimension;
  const double shrink = unit_scale(halfspaces.longest_normal());
  const Halfspaces lifted{.size = halfspaces.size,
                          .dimension = p + 1,
                          .normal =
                              [&](Index i) {
                                Vector z = Vector::Ones(p + 1);
                                z.head(p) = shrink * halfspaces.normal(i);
                                return z;
                              },
                          .margins = [&](const Vector& d) -> Vector {
                            return shrink * halfspaces.margins(d.head(p)).array() + d[p];
                          }};
  const Vector w = -residual_from_cone(lifted, Vector::Unit(p + 1, p)).head(p);
  if (w.norm() == 0) return std::nullopt;
  const Vector direction = w / w.norm();
  const double margin = halfspaces.margins(direction).minCoeff();
  if (shrink * margin <= 1e-11) return std::nullopt;
  return Direction{.direction = direction, .margin = margin};
}
// end snippet

// By Stiemke's theorem there is no such d exactly when sum u_i z_i = 0 for some u_i >= 1, that is,
// when -sum z_i lies in the cone of the z_i. If it does not, the residual is such a d.
std::optional<Vector> weak_direction(const Halfspaces& halfspaces) {
  const Halfspaces unit = halfspaces.normalized();
  Vector total = Vector::Zero(unit.dimension);
  for (Index i = 0; i < unit.size; ++i) total += unit.normal(i);
  Vector d = -residual_from_cone(unit, -total);
  if (d.norm() == 0) return std::nullopt;
  const Vector margins = unit.margins(d / d.norm());
  if (margins.minCoeff() >= -1e-11 && margins.maxCoeff() > 1e-8) return d;
  return std::nullopt;
}

}  // namespace linlab
