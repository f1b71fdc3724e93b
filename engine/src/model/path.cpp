#include "linlab/model/path.h"

#include "linlab/diagnose/columns.h"

namespace linlab {
namespace {

PenaltyPath solve_path(const Examples& examples, const Model& model, const Penalties& penalties) {
  penalty_name(model);
  if (!examples.sparse.empty() && !std::holds_alternative<Ridge>(model)) {
    return solve_path(examples.with_design(expanded(examples.design, examples.sparse)), model,
                      penalties);
  }
  if (const auto* lasso = std::get_if<Lasso>(&model)) {
    return elastic_net_path(examples, gaussian_family, Link::identity, lasso->l2, 2, penalties,
                            lasso->stopping);
  }
  if (const auto* glm = std::get_if<Glm>(&model)) {
    return elastic_net_path(examples, family_of(glm->family), link_of(glm->family, glm->link),
                            glm->lambda, 1, penalties, glm->stopping);
  }
  return ridge_path(examples, penalties);
}

}  // namespace

const char* penalty_name(const Model& model) {
  if (std::holds_alternative<Ridge>(model)) return "lambda";
  require_option(std::holds_alternative<Lasso>(model) || std::holds_alternative<Glm>(model), "kind",
                 "a path needs a lasso, ridge or glm model");
  return "l1";
}

Vector default_penalties(const Examples& examples, const Model& model) {
  return solve_path(examples, model, {.is_only_a_plan = true}).penalties;
}

std::vector<Estimate> fit_path(Examples& examples, const Model& model, const Vector& penalties) {
  const PenaltyPath found = solve_path(examples, model, {.given = penalties});
  const auto* glm = std::get_if<Glm>(&model);
  const auto family = glm != nullptr ? std::optional(glm->family) : std::nullopt;
  const Link link = glm != nullptr ? link_of(glm->family, glm->link) : Link::identity;
  std::vector<Estimate> estimates(found.statuses.size());
  for (Index k = 0; k < count(estimates); ++k) {
    estimates[k] = mean_estimate(examples, {.status = found.statuses[k]}, found.coefficients.row(k),
                                 family, link);
  }
  return estimates;
}

Path path(const Table& table, const Formula& formula, const Model& model,
          const Penalties& penalties) {
  if (const auto* glm = std::get_if<Glm>(&model)) {
    // Along the path there is an l1, so options that apply only without one are refused.
    Glm penalized = *glm;
    penalized.l1 = 1;
    check_options(penalized);
  }
  check_options(model);
  const Traits traits = sparse_if(std::holds_alternative<Ridge>(model), traits_of(model));
  const Design design = make_design(table, formula, inputs_of(model), traits);
  Path found{{}, design.terms, design.terms.names(), {.status = Status::converged}};
  design.run(
      [&] { static_cast<PenaltyPath&>(found) = solve_path(design.examples, model, penalties); });
  for (const Status status : found.statuses) {
    if (found.report.status == Status::converged) found.report.status = status;
  }
  note_constant_columns(design.examples, found.report);
  design.annotate(found.report);
  return found;
}

Value path_value(const Path& path) {
  const auto& scaling = path.terms.map.scaling;
  return Value()
      .with("status", status_value(path.report.status))
      .with("notes", notes_value(path.report.notes))
      .with("terms", path.names)
      .with("scaling", scaling ? to_record(*scaling) : Value())
      .with("penalties", path.penalties)
      .with("coefficients", path.coefficients)
      .with("deviances", path.deviances)
      .with("effectiveDf", path.effective_df)
      .with("statuses", list_of(path.statuses, status_value));
}

}  // namespace linlab
