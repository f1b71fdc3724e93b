#include "linlab/validate/trial.h"

#include "linlab/model/path.h"
#include "linlab/model/predict.h"
#include "linlab/regression/basis.h"

namespace linlab {
namespace {

/// Whether another basis of each poly() would span the same columns.
bool spans_any_basis(const Outline& outline, bool may_change) {
  for (const Indices& term : outline.terms) {
    for (const Index k : term) {
      if (outline.variables[k].kind != Variable::Kind::polynomial) continue;
      Indices rest = term;
      std::erase(rest, k);
      if (!may_change || !(rest.empty() || has(outline.terms, rest))) return false;
    }
  }
  return true;
}

/// Gives a row that is alone in its level a leverage of 1.
void mark_lone_rows(const Terms& terms, const Table& table, const Indices& rows, Vector& leverage) {
  for (const Variable& variable : terms.outline.variables) {
    const Levels* factor = terms.levels_of(variable);
    if (factor == nullptr) continue;
    const Indices levels = Categories(variable, table, rows).positions(factor->levels);
    const Indices counts = tally(levels, count(factor->levels));
    for (Index i = 0; i < count(rows); ++i) {
      if (counts[levels[i]] == 1) leverage[i] = 1;
    }
  }
}

}  // namespace

Trial::Trial(const Table& table, const Formula& formula, Model model)
    : table_(&table), model_(std::move(model)) {
  check_options(model_);
  // A fold's standard errors are never shown, and robust ones cost more than its fit.
  if (auto* ols = std::get_if<Ols>(&model_)) ols->errors = Errors::classical;
  if (auto* glm = std::get_if<Glm>(&model_)) glm->errors = Errors::classical;
  terms_ = unlearned_terms(table, formula, inputs_of(model_), traits_of(model_));
}

Design Trial::outcomes(const Indices& rows) const {
  Trial lean = *this;
  const Inputs& inputs = inputs_of(model_);
  const Outline& outline = terms_.outline;
  const auto is_idle = [&](const Indices& term) {
    const Variable& first = outline.variables[term[0]];
    return term.size() == 1 && term != outline.terms[0] && first.kind == Variable::Kind::plain &&
           !(*table_)[first.name].first_text;
  };
  if (inputs.degree == 1 && !inputs.screen) std::erase_if(lean.terms_.outline.terms, is_idle);
  return lean.design(rows, false);
}

// snippet: one-fold
// Levels, bases, screening and scaling are all learned from the training rows alone.
Design Trial::design(const Indices& rows, bool is_fold) const {
  return learn_design(terms_, *table_, {.kept = rows}, inputs_of(model_), traits_of(model_),
                      is_fold);
}

void Trial::run(const Truth& truth, Design fitted, const Indices& held_out, const Vector& penalties,
                const Sink& sink) const {
  std::vector<Estimate> estimates;
  fitted.run([&] {
    if (penalties.size() > 0) {
      estimates = fit_path(fitted.examples, model_, penalties);
    } else {
      estimates.push_back(estimate(model_, fitted.examples));
    }
  });

  Note unseen{.code = "unseen-level"};
  const Encoded features =
      features_for(estimates[0].rule, fitted.terms, *table_, held_out, &unseen);
  const Vector offsets = fitted.terms.offsets(*table_, held_out);
  fitted.rows.kept = held_out;
  fitted.run([&] {
    predict_each(estimates, features, offsets, [&](const Estimate& found, Prediction made) {
      made.notes.push_back(unseen);
      sink(score(truth, held_out, std::move(made), found, fitted.terms.classes));
    });
  });
}
// end snippet

bool Trial::has_shortcut() const {
  const auto* ols = std::get_if<Ols>(&model_);
  const auto* ridge = std::get_if<Ridge>(&model_);
  if (ridge == nullptr && (ols == nullptr || ols->solver == LeastSquaresSolver::svd)) return false;
  if (inputs_of(model_).screen) return false;
  const bool may_change = terms_.outline.intercept && (ridge == nullptr || ridge->lambda == 0);
  return (may_change || !inputs_of(model_).standardize) &&
         spans_any_basis(terms_.outline, may_change);
}

// snippet: leave-one-out
void Trial::leave_each_out(const Truth& truth, const Indices& rows, const Sink& sink) const {
  Design whole = design(rows);
  const auto* ridge = std::get_if<Ridge>(&model_);
  Vector leverage;
  Estimate found;
  whole.run([&] {
    leverage = Basis::of(whole.examples, ridge != nullptr ? ridge->lambda : 0).leverage();
    found = estimate(model_, whole.examples);
  });
  mark_lone_rows(whole.terms, *table_, rows, leverage);
  // These rows are each refitted, all in one step.
  const auto needs_refit = [](double own) { return own > 1 - 1e-6; };
  const auto refits = double(std::ranges::count_if(leverage, needs_refit));
  require_within_limit(refits * double(count(rows)) <= 5e6, "folds",
                       "each row that is alone in its level is refitted, and those rows times all "
                       "rows may be at most 5 million; use 10 folds");
  const Vector fitted = whole.examples.times(found.coefficients) + whole.examples.offset;

  for (Index i = 0; i < count(rows); ++i) {
    if (needs_refit(leverage[i])) {
      Indices others = rows;
      std::erase(others, rows[i]);
      run(truth, design(others), {rows[i]}, {}, sink);
      continue;
    }
    const double y = truth.targets[rows[i]];
    const Vector held_out = Vector::Constant(1, y - (y - fitted[i]) / (1 - leverage[i]));
    sink(score(truth, {rows[i]}, {.values = held_out, .scores = held_out}, found, {}));
  }
}
// end snippet

}  // namespace linlab
