#include "linlab/table/polynomial.h"

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"

namespace linlab {

Polynomials Polynomials::on(const Vector& points, Index degree) {
  const Index n = points.size();
  Polynomials basis{.centres = Vector(degree), .norms = Vector(degree + 1)};
  basis.norms[0] = std::sqrt(static_cast<double>(n));
  Vector before = Vector::Zero(n);
  Vector now = Vector::Constant(n, 1 / basis.norms[0]);
  for (Index k = 0; k < degree; ++k) {
    // Measuring from one of the points spares the sum a large offset.
    double shift = 0;
    for (Index i = 0; i < n; ++i) shift += (points[i] - points[0]) * now[i] * now[i];
    basis.centres[k] = points[0] + shift;
    for (Index i = 0; i < n; ++i) {
      const double next = (points[i] - basis.centres[k]) * now[i] - basis.norms[k] * before[i];
      before[i] = std::exchange(now[i], next);
    }
    basis.norms[k + 1] = safe_norm(now);
    for (double& value : now) value /= basis.norms[k + 1];
  }
  return basis;
}

Matrix Polynomials::at(const Vector& points) const {
  require_option(norms.size() == centres.size() + 1, "norms", "give one more than the centres");
  Matrix values(points.size(), centres.size());
  for (Index i = 0; i < points.size(); ++i) {
    double before = 0;
    double now = 1 / norms[0];
    for (Index k = 0; k < centres.size(); ++k) {
      values(i, k) = ((points[i] - centres[k]) * now - norms[k] * before) / norms[k + 1];
      before = std::exchange(now, values(i, k));
    }
  }
  return values;
}

void Polynomials::describe(Fields& fields) {
  fields.required().text("variable", variable);
  fields.required().vector("centres", centres);
  fields.required().vector("norms", norms);
}

}  // namespace linlab
