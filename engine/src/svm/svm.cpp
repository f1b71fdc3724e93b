#include "linlab/svm/svm.h"

#include <cmath>
#include <limits>
#include <utility>

#include "linlab/core/error.h"
#include "linlab/data/features.h"
#include "linlab/diagnose/columns.h"
#include "linlab/diagnose/separation.h"
#include "linlab/kernels/products.h"
#include "linlab/regression/factor.h"
#include "linlab/svm/linear.h"

namespace linlab {
namespace {

constexpr double default_tolerance = 1e-9;
constexpr Index most_small_rows = 200;

bool needs_smo(const SvmOptions& options) {
  return options.kernel.kind != Kernel::Kind::linear || options.thinning;
}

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
  if (examples.rows() <= 20'000) return;
  require_within_limit(options.kernel.kind == Kernel::Kind::linear, "features",
                       "a kernel SVM takes at most 20,000 rows");
  require_within_limit(!needs_smo(options) || options.stopping.max_iterations, "trace",
                       "SMO can be traced to its end on at most 20,000 rows");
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

/// The classes' points, about the origin that the solvers use.
struct Classes {
  Matrix points;
  Vector signs;
};

void run_smo(const Classes& data, const SvmOptions& options, Index budget, SvmFit& fit) {
  const double tolerance = options.stopping.tolerance.value_or(default_tolerance);
  Smo smo(options.kernel, data.points, data.signs, options.cost, tolerance);
  const Index untraced = options.thinning ? 0 : smo.finish(budget);
  Driver driver(smo, options.thinning.value_or(Thinning()), untraced);
  fit.report.status = driver.advance(budget - untraced);
  for (const auto& [step, record] : driver.trace()) {
    SvmState& state = fit.trace.emplace_back(SvmState{step, record, {}});
    if (options.kernel.kind != Kernel::Kind::linear) continue;
    add_transposed_times(data.points, record.multipliers.cwiseProduct(data.signs),
                         state.coefficients.emplace(Vector::Zero(data.points.cols())));
  }
  // KKT conditions that hold only to within a large rounding error prove nothing.
  const double rounding = score_rounding(options.kernel, data.points, fit.last().smo.multipliers);
  if (rounding > std::fmax(tolerance, 1e-6)) fit.report.status = Status::iteration_limit;
}

void run_newton(const Classes& data, const SvmOptions& options, SvmFit& fit) {
  const double tolerance = options.stopping.tolerance.value_or(default_tolerance);
  LinearSvm solver(data.points, data.signs, options.cost, tolerance);
  const Index budget = options.stopping.max_iterations.value_or(2000);
  Index steps = 0;
  for (; steps < budget && !solver.has_converged(); ++steps) solver.step();
  fit.trace.clear();
  const SmoRecord& last =
      fit.trace.emplace_back(SvmState{steps, solver.record(), solver.weights()}).smo;
  // Where w is lost in the rounding of sum a s x, the dual proves nothing.
  const double primal = last.primal.value_or(HUGE_VAL);
  const bool is_proved = last.dual >= primal * (1 - std::fmax(10 * tolerance, 1e-6));
  fit.report.status =
      solver.has_converged() && is_proved ? Status::converged : Status::iteration_limit;
}

/// SMO serves the kernels, a trace, and a problem small enough for a lesson to step through.
void run_solver(const Classes& data, const SvmOptions& options, SvmFit& fit) {
  const Index rows = data.points.rows();
  const std::optional<Index> budget = options.stopping.max_iterations;
  if (needs_smo(options)) return run_smo(data, options, budget.value_or(default_budget(rows)), fit);
  if (rows <= most_small_rows) {
    run_smo(data, options, budget.value_or(50'000), fit);
    if (budget || fit.report.status == Status::converged) return;
  }
  run_newton(data, options, fit);
}

}  // namespace

SvmFit fit_svm(const Examples& examples, const SvmOptions& options) {
  require_fit_for_svm(examples, options);
  const bool is_linear = options.kernel.kind == Kernel::Kind::linear;
  Classes data{examples.features(), examples.signs()};
  // Moving the origin changes only a linear SVM's intercept, and spares the products cancellation.
  Vector centre = Vector::Zero(data.points.cols());
  for (Index j = 0; is_linear && j < centre.size(); ++j) {
    centre[j] = data.points.col(j).mean();
    data.points.col(j).array() -= centre[j];
  }

  SvmFit fit;
  note_constant_columns(examples, fit.report);
  if (std::isinf(options.cost) && !hard_margin_exists(examples, options.kernel)) {
    run_smo(data, options, 0, fit);
    fit.report.status = Status::no_finite_optimum;
    fit.report.notes.push_back({.code = "not-separable"});
  } else {
    run_solver(data, options, fit);
  }
  // So far the coefficients are w alone.
  for (SvmState& state : fit.trace) {
    if (!state.coefficients) continue;
    const Vector weights = std::exchange(*state.coefficients, Vector(examples.columns()));
    state.coefficients->tail(weights.size()) = weights;
    (*state.coefficients)[0] = state.smo.intercept -= weights.dot(centre);
  }

  const SmoRecord& last = fit.last().smo;
  for (Index i = 0; i < examples.rows(); ++i) {
    if (last.multipliers[i] > 0) fit.support.push_back(i);
  }
  fit.expansion = {.kernel = options.kernel,
                   .vectors = examples.subset(fit.support).features(),
                   .weights = last.multipliers.cwiseProduct(data.signs)(fit.support),
                   .intercept = last.intercept};
  fit.slacks = (1 - last.margins.array()).max(0);
  if (last.squared_norm > 0) fit.margin = 1 / std::sqrt(last.squared_norm);

  fit.report.iterations = fit.last().step;
  fit.report.kkt_violation = last.kkt_violation;
  if (last.primal) fit.report.duality_gap = std::fmax(*last.primal - last.dual, 0);
  if (last.intercept_is_free) fit.report.notes.push_back({.code = "intercept-not-unique"});
  if (fit.report.status == Status::iteration_limit && has_unlike_scales(data.points)) {
    fit.report.notes.push_back({.code = "badly-scaled"});
  }
  return fit;
}

}  // namespace linlab
