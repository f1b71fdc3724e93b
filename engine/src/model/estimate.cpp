#include "linlab/model/estimate.h"

#include "linlab/kernels/products.h"

namespace linlab {

// Out of line, since each kind would otherwise carry its own copy.
Estimate::Estimate() = default;
Estimate::Estimate(const Estimate& other) = default;
Estimate::Estimate(Estimate&& other) noexcept = default;
Estimate& Estimate::operator=(const Estimate& other) = default;
Estimate& Estimate::operator=(Estimate&& other) noexcept = default;
Estimate::~Estimate() = default;

Matrix rule_rows(const Examples& examples, const Matrix& rows) {
  if (examples.intercept) return rows;
  Matrix padded = Matrix::Zero(rows.rows(), rows.cols() + 1);
  std::copy_n(rows.data(), rows.size(), padded.data() + rows.rows());
  return padded;
}

Vector rule_coefficients(const Examples& examples, const Vector& coefficients) {
  const Index padding = examples.intercept ? 0 : 1;
  Vector padded = Vector::Zero(coefficients.size() + padding);
  std::copy_n(coefficients.data(), coefficients.size(), padded.data() + padding);
  return padded;
}

Estimate mean_estimate(const Examples& examples, const Report& report, const Vector& coefficients,
                       std::optional<FamilyKind> family, Link link) {
  Estimate estimate =
      rule_estimate(MeanRule{.coefficients = rule_coefficients(examples, coefficients),
                             .link = link,
                             .is_probability = family == FamilyKind::binomial});
  estimate.report = report;
  estimate.coefficients = coefficients;
  estimate.family = family;
  return estimate;
}

Estimate scores_estimate(const Examples& examples, const Report& report, const Matrix& rows,
                         Scheme scheme, bool is_softmax) {
  Estimate estimate = rule_estimate(ScoresRule{
      .coefficients = rule_rows(examples, rows), .scheme = scheme, .is_softmax = is_softmax});
  estimate.report = report;
  estimate.coefficients = end_to_end(rows);
  estimate.details.with("coefficients", rows);
  return estimate;
}

Estimate rule_estimate(Rule rule) {
  Estimate estimate;
  estimate.report.status = Status::converged;
  estimate.rule = std::move(rule);
  return estimate;
}

Vector end_to_end(const Matrix& rows) {
  Vector joined(rows.size());
  for (Index k = 0; k < rows.size(); ++k) joined[k] = rows(k / rows.cols(), k % rows.cols());
  return joined;
}

Matrix rows_of(const Vector& end_to_end, Index columns) {
  Matrix rows(end_to_end.size() / columns, columns);
  for (Index k = 0; k < rows.size(); ++k) rows(k / columns, k % columns) = end_to_end[k];
  return rows;
}

void require_finite_coefficients(const Vector& coefficients) {
  if (is_finite(coefficients)) return;
  refuse("overflow", "features", "a coefficient is beyond the range of doubles; rescale");
}

const Examples& absorb_offset(Examples& examples) {
  for (Index i = 0; i < examples.rows(); ++i) {
    examples.target[i] -= std::exchange(examples.offset[i], 0);
  }
  return examples;
}

}  // namespace linlab
