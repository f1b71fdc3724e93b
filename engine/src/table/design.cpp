#include "linlab/table/design.h"

#include <algorithm>

#include "linlab/core/error.h"
#include "linlab/data/statistics.h"
#include "linlab/loss/loss.h"
#include "linlab/regression/glm.h"
#include "linlab/table/encode.h"

namespace linlab {
namespace {

constexpr Index most_classes = 1000;

bool is_factor(const Variable& variable, const Table& table) {
  if (variable.kind == Variable::Kind::factor) return true;
  return variable.kind == Variable::Kind::plain && table[variable.name].first_text;
}

bool is_about(const Baseline& baseline, const Variable& variable) {
  return baseline.factor == variable.name ||
         (variable.is_column() && baseline.factor == variable.source.text);
}

void put_baseline_first(Labels& levels, const Variable& variable, const Inputs& inputs,
                        bool is_fold) {
  std::optional<Label> wanted = variable.baseline;
  for (const Baseline& baseline : inputs.baselines) {
    if (is_about(baseline, variable)) wanted = baseline.level;
  }
  if (!wanted) return;
  Index at = std::ranges::find(levels, label_text(*wanted), label_text) - levels.begin();
  if (at == count(levels)) {
    if (is_fold) return;
    refuse_column("invalid-option", variable.name,
                  "the baseline " + in_quotes(*wanted) + " is not among its levels");
  }
  for (; at > 0; --at) std::swap(levels[at], levels[at - 1]);
}

Levels learn_levels(const Variable& variable, const Table& table, const Indices& rows,
                    const Inputs& inputs, bool is_fold, bool may_be_sparse) {
  if (variable.kind == Variable::Kind::plain && table[variable.name].mixes_numbers) {
    numeric_column(table, variable.name, "mixed-column");
  }
  const Categories cells(variable, table, rows);
  const Index most = may_be_sparse ? most_levels : most_columns + 1;
  Levels factor{.feature = variable.name, .levels = cells.distinct(most)};
  if (count(factor.levels) > most) {
    throw InvalidInput(
        "too-large", {.option = "features", .column = variable.name},
        may_be_sparse ? "the limit is 100,000 levels"
                      : "each of its values needs an indicator, and the limit is 2,000 columns");
  }
  put_baseline_first(factor.levels, variable, inputs, is_fold);
  if (is_fold) {
    const Indices counts = tally(cells.positions(factor.levels), count(factor.levels));
    factor.commonest = std::ranges::max_element(counts) - counts.begin();
  }
  return factor;
}

/// With no intercept, the first factor among the terms takes the intercept's place.
void choose_stand_in(Terms& terms) {
  const Outline& outline = terms.outline;
  for (const Indices& term : outline.terms) {
    for (const Index k : term) {
      const Levels* factor = terms.levels_of(outline.variables[k]);
      if (factor == nullptr) continue;
      terms.encoding[factor - terms.encoding.data()].from = 0;
      return;
    }
  }
}

Polynomials learn_polynomials(const Variable& variable, const Table& table, const Indices& rows) {
  const Vector points = variable.numbers(table, rows);
  require_design_size(count(rows), static_cast<double>(variable.degree));
  if (count(Categories(variable, table, rows).distinct(variable.degree)) <= variable.degree) {
    refuse_formula(variable.source.position,
                   variable.name + " needs more distinct values than its degree");
  }
  Polynomials basis = Polynomials::on(points, variable.degree);
  basis.variable = variable.name;
  return basis;
}

Labels learn_classes(const Variable& response, const Table& table, const Indices& rows,
                     const Inputs& inputs, const Traits& traits, bool is_fold) {
  using enum Traits::Target;
  const bool is_named = is_factor(response, table) || !inputs.classes.empty();
  if (traits.target == number && response.kind == Variable::Kind::factor) {
    refuse_column("invalid-target", response.name, "this model predicts a number, not a class");
  }
  if (traits.target == number || (traits.target == either && !is_named)) return {};

  const Categories cells(response, table, rows);
  Labels classes = inputs.classes.empty() ? cells.distinct(most_classes) : inputs.classes;
  if (traits.target == either && classes.size() > 2) {
    refuse_column("too-many-classes", response.name, "a binomial model takes two classes");
  }
  if (count(classes) > most_classes) {
    refuse_column("invalid-target", response.name, "there can be at most 1,000 classes");
  }
  put_baseline_first(classes, response, inputs, is_fold);
  for (const Label& label : inputs.classes) {
    require_option(std::ranges::count(classes, label) == 1, "classes",
                   "it must list each class once");
  }
  if (!is_fold || inputs.classes.empty()) return classes;
  const Indices counts = tally(cells.positions(classes), count(classes));
  Labels present;
  for (Index k = 0; k < count(classes); ++k) {
    if (counts[k] > 0) present.push_back(classes[k]);
  }
  return present;
}

Vector targets_of(const Terms& terms, const Table& table, const Indices& rows) {
  const Variable& response = response_of(terms);
  if (terms.classes.empty()) {
    if (!response.is_column()) return response.numbers(table, rows);
    return numeric_column(table, response.source.text, "invalid-target").cells(rows);
  }
  const Categories cells(response, table, rows);
  const Indices positions = cells.positions(terms.classes);
  Vector targets(count(rows));
  for (Index i = 0; i < count(rows); ++i) {
    targets[i] = static_cast<double>(positions[i]);
    if (positions[i] >= 0) continue;
    refuse_column("invalid-target", response.name,
                  in_quotes(cells.at(i)) + " is not one of the known values", rows[i]);
  }
  return targets;
}

void require_every_class(const Design& design) {
  const Labels& classes = design.terms.classes;
  if (classes.empty()) return;
  Indices counts(classes.size());
  for (Index i = 0; i < design.examples.rows(); ++i) ++counts[design.examples.label(i)];
  const Index empty = std::ranges::find(counts, 0) - counts.begin();
  if (empty == count(classes) || has(counts, design.examples.rows())) return;
  refuse_column("empty-class", response_of(design.terms).name,
                "the class " + in_quotes(classes[empty]) + " has no rows");
}

/// Centred indicators stay sparse only beside an intercept.
bool suits_sparse(const Terms& terms, bool is_standardized) {
  return terms.outline.intercept || !is_standardized;
}

void encode_examples(Design& design, const Table& table, bool may_be_sparse = false) {
  const Terms& terms = design.terms;
  const Indices& rows = design.rows.kept;
  const bool intercept = terms.outline.intercept;
  Encoded encoded = encode(terms, table, rows, intercept ? 1 : 0, nullptr, may_be_sparse);
  const Vector targets = targets_of(terms, table, rows);
  const Vector weights =
      terms.weights ? numeric_column(table, *terms.weights).cells(rows) : Vector();
  const Vector offsets = terms.offsets(table, rows);
  design.run([&] {
    design.examples = Examples::from_design(std::move(encoded.columns), targets, intercept, weights,
                                            offsets, encoded.sparse);
  });
  design.examples.design_rounding = std::move(encoded.rounding);
}

/// What an intercept and the offset leave to explain: their fit's working residuals and weights.
void leave_out_offset(const Examples& all, const Traits& traits, Vector& target, Vector& weights) {
  const Family& family = family_of(traits.family);
  const Link link = link_of(traits.family, traits.link);
  const GlmFit flat = fit_glm(all.with_design(Matrix::Ones(all.rows(), 1)), family, link);
  const Loss loss = likelihood_loss(family, link);
  for (Index i = 0; i < all.rows(); ++i) {
    const LossValue at = loss.at(flat.coefficients[0] + all.offset[i], all.target[i]);
    target[i] = at.weight > 0 ? -at.slope / at.weight : 0;
    weights[i] *= at.weight;
  }
}

void screen_columns(Design& design, const Table& table, Index kept, const Traits& traits) {
  require_option(design.terms.classes.size() <= 2, "screen",
                 "it needs a target that is a number, or has two classes");
  const Examples& all = design.examples;
  Vector target = all.target;
  Vector weights = all.weights;
  if (!all.offset.isZero(0)) design.run([&] { leave_out_offset(all, traits, target, weights); });
  design.terms.screened = most_correlated(all.features(), target, weights, kept);
  encode_examples(design, table);
}

}  // namespace

const Variable& response_of(const Terms& terms) {
  if (!terms.outline.response) refuse_option("target", "it must name a column");
  return *terms.outline.response;
}

void Design::run(const std::function<void()>& work) const {
  try {
    work();
  } catch (const InvalidInput& error) {
    Place place = error.place();
    if (place.column || place.position) throw;
    if (place.row && *place.row < count(rows.kept)) place.row = rows.kept[*place.row];
    const Names names = terms.names();
    const Index feature = place.feature.value_or(count(names)) + (terms.outline.intercept ? 1 : 0);
    if (feature < count(names)) place.column = names[feature];
    if (error.code() != std::string_view("invalid-option")) {
      if (place.option == "target") place.column = response_of(terms).name;
      if (place.option == "weights") place.column = terms.weights;
      if (place.option == "offset") place.column = terms.offset;
    }
    if (place.column) place.option.clear();
    throw InvalidInput(error.code(), place, error.reason());
  }
}

void Design::annotate(Report& report) const {
  std::vector<Note> notes = rows.notes;
  const Names names = report.notes.empty() ? Names() : terms.names();
  for (Note& note : report.notes) {
    for (const Index column : note.columns) note.names.push_back(names[column]);
    notes.push_back(note);
  }
  // Such a factor has no column for the solver to find fault with.
  for (const Levels& factor : terms.encoding) {
    if (!terms.outline.text || factor.levels.size() > 1 || factor.from == 0) continue;
    notes.push_back({.code = "constant-column", .names = {factor.feature}});
  }
  report.notes = std::move(notes);
}

Terms unlearned_terms(const Table& table, const Formula& formula, const Inputs& inputs,
                      const Traits& traits) {
  Terms terms{
      .outline = Outline::of(formula, table), .weights = inputs.weights, .offset = inputs.offset};
  Outline& outline = terms.outline;
  require_option(outline.intercept || !traits.needs_intercept, "formula",
                 "this model cannot do without an intercept");
  require_option(outline.offsets.empty() || traits.takes_offset, "formula",
                 "this model takes no offset");
  outline.intercept = outline.intercept && inputs.intercept;
  for (const Baseline& baseline : inputs.baselines) {
    const auto has_it = [&](const Variable& it) {
      return is_about(baseline, it) && is_factor(it, table);
    };
    if (std::ranges::any_of(outline.variables, has_it)) continue;
    refuse_option("baselines", in_quotes(baseline.factor) + " is not a factor among the terms");
  }
  return terms;
}

Rows training_rows(const Terms& terms, const Table& table) {
  Rows rows = terms.complete_rows(table, true);
  if (!rows.kept.empty()) return rows;
  if (rows.notes.empty()) throw InvalidInput("no-rows", Place(), "there are no rows");
  refuse_column("no-rows", rows.notes[0].names[0], "every row has a missing value");
}

void learn_features(Terms& terms, const Table& table, const Indices& rows, const Inputs& inputs,
                    bool is_fold, bool may_be_sparse) {
  for (const Variable& variable : terms.outline.variables) {
    if (is_factor(variable, table)) {
      terms.encoding.push_back(learn_levels(variable, table, rows, inputs, is_fold, may_be_sparse));
    } else if (variable.kind == Variable::Kind::polynomial) {
      terms.polynomials.push_back(learn_polynomials(variable, table, rows));
    }
  }
  if (terms.outline.intercept) return;
  require_option(
      !terms.outline.text || terms.encoding.empty() || !inputs.standardize, "standardize",
      "centring would take away the level that the factor stands in for; keep the intercept");
  choose_stand_in(terms);
}

Design learn_design(Terms terms, const Table& table, Rows rows, const Inputs& inputs,
                    const Traits& traits, bool is_fold) {
  const bool may_be_sparse = traits.takes_sparse && !inputs.screen && inputs.degree == 1 &&
                             suits_sparse(terms, inputs.standardize);
  learn_features(terms, table, rows.kept, inputs, is_fold, may_be_sparse);
  terms.classes = learn_classes(response_of(terms), table, rows.kept, inputs, traits, is_fold);
  Design design{.terms = std::move(terms), .rows = std::move(rows)};
  encode_examples(design, table, may_be_sparse);
  require_every_class(design);
  if (inputs.screen) screen_columns(design, table, *inputs.screen, traits);
  design.run(
      [&] { design.terms.map = transform(design.examples, inputs.degree, inputs.standardize); });
  return design;
}

Design make_design(const Table& table, const Formula& formula, const Inputs& inputs,
                   const Traits& traits) {
  Terms terms = unlearned_terms(table, formula, inputs, traits);
  Rows rows = training_rows(terms, table);
  return learn_design(std::move(terms), table, std::move(rows), inputs, traits);
}

Matrix complete_features(const Table& table, const Formula& formula, Names* names) {
  Terms terms{.outline = Outline::of(formula, table)};
  terms.outline.response.reset();
  const Rows rows = training_rows(terms, table);
  for (const Note& dropped : rows.notes) {
    const std::string& column = dropped.names[0];
    refuse_column("invalid-feature", column, "a value is missing", table[column].missing[0]);
  }
  learn_features(terms, table, rows.kept, {});
  terms.outline.intercept = false;
  if (names != nullptr) *names = terms.names();
  return features_of(terms, table, rows.kept);
}

Design design_of(const Terms& terms, const Table& table, bool may_be_sparse) {
  Design design{.terms = terms, .rows = training_rows(terms, table)};
  const auto& scaling = terms.map.scaling;
  encode_examples(design, table, may_be_sparse && suits_sparse(terms, scaling.has_value()));
  design.run([&] {
    Examples& examples = design.examples;
    transform(examples, terms.map.degree, false);
    if (!scaling) return;
    scaling->apply(examples.design, examples.sparse, examples.intercept ? 1 : 0);
    examples.design_rounding.resize(0, 0);
  });
  return design;
}

}  // namespace linlab
