#include "linlab/regression/least_squares.h"

#include <cmath>

#include "linlab/core/error.h"
#include "linlab/core/linalg.h"
#include "linlab/data/statistics.h"
#include "linlab/diagnose/columns.h"
#include "linlab/regression/refinement.h"
#include "linlab/sparse/absorbed.h"

namespace linlab {
namespace {

// snippet: normal-equations
/// Forms A'WA, which squares the condition number, and never checks that a solution exists.
Vector solve_by_normal_equations(const Examples& examples) {
  const Vector weighted_target = examples.weights.cwiseProduct(examples.target);
  return solve_unchecked(weighted_gram(examples.design, examples.weights),
                         examples.design.transpose() * weighted_target);
}

/// With A = QR, the residual is orthogonal to the columns when R theta = Q'y.
Vector solve_by_qr(const Examples& examples, const Factor& qr) {
  return qr.expand(solve_upper(qr.r, qr.rotated_target), examples.columns());
}
// end snippet

// snippet: pseudoinverse
/// Directions whose singular value is negligible get no weight: the solution of least norm.
Matrix inverted_directions(const Svd& svd, double cutoff) {
  const Index rank = (svd.values.array() > cutoff * svd.values[0]).count();
  return svd.v.leftCols(rank) * svd.values.head(rank).cwiseInverse().asDiagonal();
}

Vector solve_by_svd(const Svd& svd, const Matrix& inverted, const Vector& target) {
  const Vector rotated = svd.u.transpose() * target;
  return inverted * rotated.head(inverted.cols());
}
// end snippet

/// The coefficients, and the T for which T'(A'WA + penalty)T = I.
struct Solution {
  Refined solved;
  Matrix whitening;
};

Solution solve_with(const LeastSquaresOptions& options, const Examples& examples,
                    const Vector& penalty, const Factor& factor) {
  Matrix whitening = factor.absorbed ? Matrix() : factor.whitening(examples.columns());
  Vector coefficients;
  switch (options.solver) {
    case LeastSquaresSolver::refined:
      return {refine_least_squares(examples, penalty, factor), whitening};
    case LeastSquaresSolver::normal_equations:
      coefficients = solve_by_normal_equations(examples);
      break;
    case LeastSquaresSolver::qr:
      coefficients = solve_by_qr(examples, factor);
      break;
    case LeastSquaresSolver::svd: {
      const Vector roots = examples.weights.cwiseSqrt();
      const Svd svd = thin_svd(roots.asDiagonal() * examples.design);
      whitening = inverted_directions(svd, options.cutoff);
      coefficients = solve_by_svd(svd, whitening, roots.cwiseProduct(examples.target));
      break;
    }
  }
  return {{coefficients, examples.target - examples.design * coefficients, 0, true}, whitening};
}

/// T'A'WAT = I - T' penalty T. The subtraction needs no pass over the design, but loses the digits
/// of any direction that the penalty dominates.
Matrix whitened_covariance(const Examples& examples, const Matrix& whitening, const Vector& penalty,
                           const Factor& factor) {
  Matrix identity = Matrix::Identity(whitening.cols(), whitening.cols());
  if (penalty.maxCoeff() == 0) return identity;
  const Matrix shrunk = weighted_gram(whitening, penalty);
  if (factor.condition_number < 30 && cholesky(0.99 * identity - shrunk)) return identity - shrunk;
  return weighted_gram(product(examples.design, whitening), examples.weights);
}

double total_norm(const Examples& examples) {
  const double centre = examples.intercept ? weighted_mean(examples.target, examples.weights) : 0;
  return safe_norm(examples.weights.array().sqrt() * (examples.target.array() - centre));
}

}  // namespace

LeastSquaresFit fit_least_squares(const Examples& examples, const LeastSquaresOptions& options) {
  require_option(options.lambda == 0 || options.solver == LeastSquaresSolver::refined, "solver",
                 "only the refined solver takes a penalty");
  const Vector penalty = examples.slope_penalty(options.lambda);
  const Factor factor = options.solver == LeastSquaresSolver::qr
                            ? householder_factor(examples, penalty)
                            : factor_for_refinement(examples, penalty);
  const auto [solved, whitening] = solve_with(options, examples, penalty, factor);
  const Index rank = factor.absorbed ? factor.rank() : whitening.cols();

  LeastSquaresFit fit;
  fit.coefficients = solved.coefficients;
  const double residual_norm =
      safe_norm(examples.weights.cwiseSqrt().cwiseProduct(solved.residuals));
  fit.rss = residual_norm * residual_norm;
  fit.objective = fit.rss + penalty.cwiseSqrt().cwiseProduct(fit.coefficients).squaredNorm();
  const double total = total_norm(examples);
  fit.total_squares = total * total;
  if (total > 0) fit.r_squared = 1 - std::pow(residual_norm / total, 2);

  describe_columns(examples, factor, fit.report);
  if (rank < factor.rank()) fit.report.notes.push_back({.code = "singular-values-cut"});
  fit.report.rank = rank;
  fit.report.status = solved.settled ? Status::converged : Status::iteration_limit;
  fit.report.iterations = solved.passes;
  Vector pull = solved.pull;
  if (pull.size() == 0) {
    pull = examples.transposed_times(examples.weights.cwiseProduct(solved.residuals));
  }
  fit.report.gradient_norm = 2 * safe_norm(pull - penalty.cwiseProduct(fit.coefficients));

  const Matrix covariance =
      factor.absorbed ? Matrix() : whitened_covariance(examples, whitening, penalty, factor);
  fit.effective_df =
      factor.absorbed ? double(rank) - factor.absorbed->shrinkage() : covariance.trace();
  fit.df_residual = static_cast<double>(examples.weighted_rows()) - fit.effective_df;
  fit.inference = Inference::none(examples.columns());
  if (fit.df_residual < 1e-6) {
    fit.report.notes.push_back({.code = "no-residual-freedom"});
    return fit;
  }
  const double noise = residual_norm / std::sqrt(fit.df_residual);
  fit.residual_sd = noise;
  if (const auto& absorbed = factor.absorbed) {
    fit.inference = absorbed->infer(fit.coefficients, absorbed->gram, examples.weights, noise,
                                    fit.df_residual, options.level);
    return fit;
  }
  // The normal equations spread a dependent set's weight at random, and the errors would not match.
  if (options.solver == LeastSquaresSolver::normal_equations && rank < examples.columns())
    return fit;
  const Inference inference = infer(fit.coefficients, mapped_deviations(whitening, covariance),
                                    noise, fit.df_residual, options.level);
  // A penalty biases the estimate, so an interval around it would not cover at its stated level.
  if (options.lambda == 0) {
    fit.inference = inference;
    fit.inference.covariance_root = noise * whitening;
  }
  fit.inference.standard_errors = inference.standard_errors;
  return fit;
}

Matrix null_space(const Matrix& design, double cutoff) {
  Matrix padded = Matrix::Zero(std::max(design.rows(), design.cols()), design.cols());
  padded.topRows(design.rows()) = design;
  const Svd svd = thin_svd(padded);
  return svd.v.rightCols((svd.values.array() <= cutoff * svd.values[0]).count());
}

}  // namespace linlab
