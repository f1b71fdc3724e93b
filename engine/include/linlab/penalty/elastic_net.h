#pragma once

#include "linlab/data/examples.h"
#include "linlab/loss/linear_objective.h"
#include "linlab/optim/driver.h"
#include "linlab/penalty/coordinate_descent.h"

namespace linlab {

struct ElasticNetFit {
  /// Its `kkt_violation` is the largest over the coefficients, in the objective's units.
  Report report;
  Vector coefficients;
  double deviance = 0;
  double objective = 0;
  /// Of the intercept alone.
  Statistic null_deviance;
  /// The nonzero slopes and the intercept or, with no l1, the trace of the hat matrix.
  double effective_df = 0;
};

/// One fit. With no l1 the optimum may be at infinity, or one of many, so it is then a GLM's.
ElasticNetFit fit_elastic_net(const Examples& examples, const Family& family, Link link, double l1,
                              double l2, const Stopping& stopping = {});

/// Minimizes deviance / 2 + l1 sum |beta| + (l2 / 2) sum beta^2, leaving the intercept free.
///
/// Each step replaces the deviance by a quadratic in the columns that have ever been active, and
/// minimizes that by coordinate descent. A column joins when it breaks its KKT condition, or is
/// about to. The solver keeps its state, so each l1 starts from the fit, the Hessian and the factor
/// before.
class ElasticNet {
 public:
  /// The examples must outlive the solver.
  ElasticNet(const Examples& examples, const Family& family, Link link, double l2,
             const Stopping& stopping = {});

  /// The least l1 at which every coefficient but the intercept is 0.
  [[nodiscard]] double largest_penalty() const { return largest_penalty_; }

  ElasticNetFit fit(double l1);
  /// The same, for a solver that is not used again.
  ElasticNetFit fit_once(double l1);

  /// For least squares on a tall design: forms the whole Gram matrix, after which no fit passes
  /// over the rows.
  void prepare_for_many_fits();

  /// Plain coordinate descent on a least-squares problem from the slopes `start`, through the
  /// columns in order, with the intercept always at its best.
  std::vector<Driver<CoordinateDescent>::Entry> trace(double l1, const Vector& start, Index steps);

 private:
  void standardize();
  void start_from_intercept();
  /// Sets the losses and the pull at the current coefficients.
  void evaluate();
  /// On the active columns. That on the others is then out of date until `complete_pull`.
  void update_pull();
  void complete_pull();
  [[nodiscard]] ExampleLosses losses_at(const Vector& active) const;
  [[nodiscard]] double objective(const Vector& losses, const Vector& active, double l1) const;
  /// Of the active columns.
  [[nodiscard]] double worst_violation(double l1) const;
  /// Whether a score is within this share of their spread from the edge of its range.
  [[nodiscard]] bool is_near_edge(double share) const;
  [[nodiscard]] double tolerance() const;
  [[nodiscard]] Vector original_coefficients(const Vector& active) const;

  /// Makes active the columns that pull harder than l1, and returns whether there were any.
  bool admit(double l1);
  void swap_columns(Index a, Index b);
  void refresh_hessian();
  void extend_hessian();
  /// Returns false if the objective could not be lowered.
  bool newton_step(double l1, double accuracy);
  Status descend(double l1, Index budget, Index& steps);
  /// For an optimum that may put a mean on the edge of its range.
  Status descend_with_barrier(double l1, Index budget, Index& steps);

  const Examples* examples_;
  Loss loss_;
  Link link_;
  const Family* family_;
  bool is_least_squares_;
  double l2_;
  Stopping stopping_;
  double total_weight_;
  double offset_length_;

  /// Centred and of unit length, with the active columns first. All below is in this order.
  Matrix columns_;
  Indices order_;
  Vector means_;
  Vector scales_;
  /// The multiples of l1 and l2 that each coefficient bears: its scale, or 0 for the intercept.
  Vector shares_;
  Vector coefficients_;
  Index active_ = 0;

  ExampleLosses each_;
  double deviance_ = 0;
  Vector pull_;
  bool has_whole_pull_ = false;
  /// The multiple of -log(distance to the edge of the range) that each loss includes.
  double barrier_ = 0;

  /// Of the active columns, with the curvatures of some earlier step while those still serve.
  Matrix hessian_;
  SupportFactor factor_;
  Vector curvatures_;
  double total_curvature_ = 0;
  bool is_fresh_ = true;
  /// The steps that a new Hessian would have saved by now.
  double wasted_steps_ = 0;
  bool needs_rows_ = true;

  Report start_report_;
  double null_intercept_ = 0;
  double largest_penalty_ = 0;
  double null_deviance_ = 0;
  double pull_scale_ = 0;
  double most_curvature_ = 0;
  double last_penalty_ = 0;
};

}  // namespace linlab
