#pragma once

#include "linlab/model/estimate.h"
#include "linlab/regression/least_squares.h"

namespace linlab {

Estimate least_squares_estimate(Examples& examples, const LeastSquaresOptions& options,
                                Errors errors = Errors::classical);

/// Minimizes sum w r^2.
struct Ols {
  static constexpr const char* kind = "ols";

  LeastSquaresSolver solver = LeastSquaresSolver::refined;
  /// The SVD treats singular values below this share of the largest as 0.
  double cutoff = 1e-10;
  /// Of the intervals.
  double level = 0.95;
  Errors errors = Errors::classical;
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const {
    return sparse_if(solver == LeastSquaresSolver::refined, linear_regression);
  }

  void describe(Fields& fields) {
    fields.choice("solver", solver, "auto, normal, qr, svd");
    fields.only_if(solver == LeastSquaresSolver::svd, "with the svd solver")
        .number("cutoff", cutoff, non_negative);
    fields.number("level", level, fraction);
    fields
        .only_if(solver == LeastSquaresSolver::refined || solver == LeastSquaresSolver::qr,
                 "with the auto or qr solver")
        .choice("errors", errors, error_names);
  }

  Estimate fit(Examples& examples) const {
    return least_squares_estimate(examples, {.solver = solver, .cutoff = cutoff, .level = level},
                                  errors);
  }
};

/// Minimizes sum w r^2 + lambda |beta|^2.
struct Ridge {
  static constexpr const char* kind = "ridge";

  double lambda = 1;
  Inputs inputs = {};

  [[nodiscard]] Traits traits() const { return sparse_if(true, linear_regression); }

  void describe(Fields& fields) { fields.number("lambda", lambda, non_negative); }

  Estimate fit(Examples& examples) const {
    return least_squares_estimate(examples, {.lambda = lambda});
  }
};

}  // namespace linlab
