#include "linlab/svm/svm.h"

#include <cmath>
#include <limits>

#include "linlab/core/error.h"
#include "linlab/data/features.h"
#include "linlab/diagnose/columns.h"
#include "linlab/diagnose/separation.h"
#include "linlab/regression/factor.h"

namespace linlab {
namespace {

bool has_contradiction(const Matrix& points, const Vector& signs) {
  for (Index i = 0; i < points.rows(); ++i) {
    for (Index j = 0; j < i; ++j) {
      if (signs[i] != signs[j] && points.row(i) == points.row(j)) return true;
    }
  }
  return false;
}

/// Features whose inner products are the kernel's, by pivoted Cholesky.
Matrix explicit_features(const Kernel& kernel, const Matrix& points) {
  const Vector lengths = kernel.diagonal(points).cwiseMax(1e-300);
  Vector unexplained = kernel.diagonal(points);
  Matrix features(points.rows(), 0);
  Index pivot = 0;
  while (unexplained.cwiseQuotient(lengths).maxCoeff(&pivot) > 1e-12) {
    require_design_size(points.rows(), double(features.cols() + 1));
    const Vector at_pivot = features.row(pivot);
    const Vector column = (kernel.against(points, points.row(pivot)) - features * at_pivot) /
                          std::sqrt(unexplained[pivot]);
    features.conservativeResize(Eigen::NoChange, features.cols() + 1);
    features.rightCols(1) = column;
    unexplained -= column.cwiseAbs2();
    unexplained[pivot] = 0;
  }
  return features;
}

bool hard_margin_exists(const Examples& examples, const Kernel& kernel) {
  if (kernel.kind == Kernel::Kind::linear) return is_linearly_separable(examples);
  // An RBF kernel matrix of distinct points is positive definite, so it can fit any labels.
  if (kernel.kind == Kernel::Kind::rbf) {
    return !has_contradiction(examples.features(), examples.signs());
  }
  return is_linearly_separable(
      Examples::from(explicit_features(kernel, examples.features()), examples.target));
}

bool has_unlike_scales(const Matrix& points) {
  const Vector scales = Scaling::of(points, Vector::Ones(points.rows())).scales;
  const double largest = scales.maxCoeff();
  return largest > 30 || (scales.array() > 0 && scales.array() < largest / 30).any();
}

void require_fit_for_svm(const Examples& examples, const SvmOptions& options) {
  examples.require_two_classes();
  require_option(examples.intercept, "intercept", "an SVM always has one");
  require_option(options.cost > 0, "C", "it must be positive");
  require_option(options.kernel.gamma > 0, "gamma", "it must be positive");
  require_option(options.kernel.coef0 >= 0, "coef0", "a negative one does not give a kernel");
  if (examples.columns() < 2) throw InvalidInput("no-features", "features", "an SVM needs one");
  require_within_limit(options.kernel.kind == Kernel::Kind::linear || examples.rows() <= 20'000,
                       "features", "a kernel SVM takes at most 20,000 rows");
}

/// How far rounding alone can move a score, which is a sum of multipliers times kernel values.
double score_rounding(const Kernel& kernel, const Matrix& points, const Vector& multipliers) {
  const Vector lengths = kernel.diagonal(points).cwiseSqrt();
  return std::numeric_limits<double>::epsilon() * multipliers.dot(lengths) * lengths.maxCoeff();
}

/// Each step costs time in proportion to the rows, so few rows can afford many steps.
Index default_budget(Index rows) {
  return std::max(std::min<Index>(2'000'000, 200'000'000 / rows),
                  std::min<Index>(100 * rows, 500'000));
}

}  // namespace

SvmFit fit_svm(const Examples& examples, const SvmOptions& options) {
  require_fit_for_svm(examples, options);
  const Matrix points = examples.features();
  const Vector signs = examples.signs();
  const bool is_linear = options.kernel.kind == Kernel::Kind::linear;
  // Moving the origin changes only a linear SVM's intercept, and spares the products cancellation.
  Vector centre = Vector::Zero(points.cols());
  if (is_linear) centre = points.colwise().mean();
  const Matrix centred = points.rowwise() - centre.transpose();

  const double tolerance = options.stopping.tolerance.value_or(1e-9);
  Smo smo(options.kernel, centred, signs, options.cost, tolerance);
  Driver driver(smo, options.thinning);
  SvmFit fit;
  note_constant_columns(examples, fit.report);
  if (std::isinf(options.cost) && !hard_margin_exists(examples, options.kernel)) {
    fit.report.status = Status::no_finite_optimum;
    fit.report.notes.push_back({.code = "not-separable"});
  } else {
    fit.report.status =
        driver.advance(options.stopping.max_iterations.value_or(default_budget(examples.rows())));
  }

  for (const auto& [step, record] : driver.trace()) {
    SvmState& state = fit.trace.emplace_back(SvmState{step, record, {}});
    if (!is_linear) continue;
    const Vector pulls = record.multipliers.cwiseProduct(signs);
    Vector coefficients(examples.columns());
    coefficients.tail(points.cols()) = centred.transpose() * pulls;
    state.smo.intercept -= coefficients.tail(points.cols()).dot(centre);
    coefficients[0] = state.smo.intercept;
    state.coefficients = coefficients;
  }

  const SmoRecord& last = fit.last().smo;
  for (Index i = 0; i < examples.rows(); ++i) {
    if (last.multipliers[i] > 0) fit.support.push_back(i);
  }
  fit.expansion = {.kernel = options.kernel,
                   .vectors = points(fit.support, Eigen::placeholders::all),
                   .weights = last.multipliers.cwiseProduct(signs)(fit.support),
                   .intercept = last.intercept};
  fit.slacks = (1 - last.margins.array()).max(0);
  if (last.squared_norm > 0) fit.margin = 1 / std::sqrt(last.squared_norm);

  fit.report.iterations = driver.steps();
  fit.report.kkt_violation = last.kkt_violation;
  if (last.primal) fit.report.duality_gap = std::fmax(*last.primal - last.dual, 0);
  if (last.intercept_is_free) fit.report.notes.push_back({.code = "intercept-not-unique"});
  // KKT conditions that hold only to within a large rounding error prove nothing.
  const bool is_blurred =
      score_rounding(options.kernel, centred, last.multipliers) > std::fmax(tolerance, 1e-6);
  if (is_blurred && fit.report.status == Status::converged)
    fit.report.status = Status::iteration_limit;
  if (fit.report.status == Status::iteration_limit && has_unlike_scales(points)) {
    fit.report.notes.push_back({.code = "badly-scaled"});
  }
  return fit;
}

}  // namespace linlab
