#include "linlab/validate/cross_validation.h"

#include <algorithm>
#include <cmath>

#include "linlab/core/error.h"
#include "linlab/model/path.h"

namespace linlab {
namespace {

/// Options that the penalty leaves with no effect, such as the level of the intervals, fall away.
Candidate with_penalty(Candidate candidate, const Value& penalty) {
  const Value options = options_of(candidate.model).merge(penalty);
  Fields lenient(options, "model", true);
  describe_model(lenient, candidate.model);
  candidate.options = penalty;
  return candidate;
}

}  // namespace

CrossValidation::CrossValidation(const Table& table, const Formula& formula, const Model& model,
                                 ValidationOptions options)
    : table_(&table), asked_{formula, model}, options_(std::move(options)) {
  const bool is_tuned = options_.penalties || !options_.grid.empty();
  const bool is_nested = options_.nested != ValidationOptions::Nested::no;
  require_option(!options_.penalties || options_.grid.empty(), "grid",
                 "give it or `penalties`, but not both");
  require_option(is_tuned || !is_nested, "nested",
                 "it has an effect only with penalties or a grid");
  if (!options_.grid.empty()) asked_ = options_.grid[0];

  const Indices rows = common_rows();
  learn_truth(rows);
  split_ = options_.folds.split(rows, strata_);
  result_.folds = split_.by_table_row(truth_.targets.size());
  result_.statuses.resize(split_.size);
  if (!is_tuned) {
    current_ = search_of(asked_);
    steps_ = current_->steps();
    return;
  }
  choice_ = search_on(split_);
  require_within_limit(!is_nested || split_.size <= 100, "folds", "nesting takes at most 100");
  // After the choice, the winner is fitted again for its predictions, since all of them are many.
  steps_ = choice_->steps() + (is_nested                 ? split_.size * (inner_folds() + 1)
                               : choice_->has_shortcut() ? 1
                                                         : split_.size);
}

CrossValidation::~CrossValidation() = default;

/// Every candidate is scored on the same rows: those that all of them can use.
Indices CrossValidation::common_rows() {
  const Terms first = Trial(*table_, asked_.formula, asked_.model).terms();
  Rows rows = training_rows(first, *table_);
  Note dropped = rows.notes.empty() ? Note{.code = "rows-dropped"} : rows.notes[0];
  for (const Candidate& candidate : options_.grid) {
    const Terms terms = Trial(*table_, candidate.formula, candidate.model).terms();
    require_option(response_of(terms).name == response_of(first).name &&
                       terms.weights == first.weights &&
                       inputs_of(candidate.model).classes == inputs_of(asked_.model).classes,
                   "grid", "its models must share their target, weights and classes");
    for (const Note& note : training_rows(terms, *table_).notes) dropped.add(note);
  }
  const Folds& folds = options_.folds;
  const bool is_given = folds.kind == Folds::Kind::given;
  if (is_given && count(folds.given) != rows.total) {
    refuse_option("folds", "give one for each of the " + std::to_string(rows.total) + " rows");
  }
  std::erase_if(rows.kept, [&](Index row) {
    return std::ranges::binary_search(dropped.rows, row) ||
           (is_given && folds.given[row] < always_training);
  });
  if (!dropped.rows.empty()) result_.held_out.notes.push_back(dropped);
  result_.losses = truth_.targets = truth_.weights = Vector::Constant(rows.total, NAN);
  return rows.kept;
}

void CrossValidation::learn_truth(const Indices& rows) {
  const Design whole = Trial(*table_, asked_.formula, asked_.model).outcomes(rows);
  result_.classes = truth_.classes = whole.terms.classes;
  truth_.name = response_of(whole.terms).name;
  bool has_strata = traits_of(asked_.model).target != Traits::Target::number;
  for (Index i = 0; i < count(rows); ++i) {
    const double y = truth_.targets[rows[i]] = whole.examples.target[i];
    truth_.weights[rows[i]] = whole.examples.weights[i];
    has_strata = has_strata && (y == 0 || y == 1 || !truth_.classes.empty());
  }
  if (!has_strata) return;
  strata_.resize(truth_.targets.size());
  for (const Index row : rows) strata_[row] = static_cast<Index>(truth_.targets[row]);
}

std::unique_ptr<Search> CrossValidation::search_of(const Candidate& only) const {
  return std::make_unique<Search>(*table_, truth_, std::vector<Candidate>(1, only), Vector(),
                                  split_, choice_ ? choice_->digest() : nullptr);
}

std::unique_ptr<Search> CrossValidation::search_on(Split split) const {
  std::vector<Candidate> candidates = options_.grid;
  Vector penalties = options_.penalties.value_or(Vector());
  std::shared_ptr<const Digest> digest;
  if (options_.penalties) {
    const char* name = penalty_name(asked_.model);
    const Trial trial(*table_, asked_.formula, asked_.model);
    digest = Digest::of(trial, truth_, split);
    if (penalties.size() == 0) {
      const Design design = digest ? digest->whole() : trial.design(split.rows);
      design.run([&] { penalties = default_penalties(design.examples, asked_.model); });
    }
    require_within_limit(penalties.size() <= most_candidates, "penalties", "the limit is 1,000");
    for (const double penalty : penalties) {
      non_negative.check("penalties", penalty);
      candidates.push_back(with_penalty(asked_, Value().with(name, penalty)));
    }
  }
  return std::make_unique<Search>(*table_, truth_, std::move(candidates), std::move(penalties),
                                  std::move(split), std::move(digest));
}

Index CrossValidation::inner_folds() const {
  return options_.folds.kind == Folds::Kind::count ? options_.folds.size : Folds().size;
}

void CrossValidation::step() {
  if (is_done()) return;
  if (choice_ && !choice_->is_done()) {
    choice_->step();
  } else if (options_.nested != ValidationOptions::Nested::no) {
    step_nested();
  } else {
    if (!current_) current_ = search_of(choice_->candidates()[choice_->best()]);
    if (!current_->is_done()) current_->step([&](const Scored& scored) { record(scored); });
  }
  if (++done_ == steps_) finish();
}

void CrossValidation::step_nested() {
  const Index fold = count(result_.nested);
  const Index stage = (done_ - choice_->steps()) % (inner_folds() + 1);
  const Indices training = split_.rows_of(fold, false);
  in_fold(fold, [&] {
    if (stage == 0) {
      const Folds inner = Folds::of(std::min(inner_folds(), count(training)), options_.folds.seed);
      current_.reset();
      current_ = search_on(inner.split(training, strata_));
    }
    if (stage < inner_folds()) {
      if (!current_->is_done()) current_->step();
      return;
    }
    while (!current_->is_done()) current_->step();
    const bool is_cautious = options_.nested == ValidationOptions::Nested::within_one_error;
    const Candidate& chosen =
        current_->candidates()[is_cautious ? current_->within_one_error() : current_->best()];
    const Trial trial(*table_, chosen.formula, chosen.model);
    const auto& digest = current_->digest();
    trial.run(truth_, digest ? digest->whole() : trial.design(training), split_.rows_of(fold, true),
              {}, [&](const Scored& scored) { record(scored); });
    result_.nested.push_back(
        {chosen.options, current_->split().by_table_row(count(result_.folds))});
  });
}

void CrossValidation::record(const Scored& scored) {
  Prediction& all = result_.held_out;
  if (all.values.size() == 0) {
    std::vector<Note> notes = std::move(all.notes);
    all = blank_prediction(count(result_.folds), scored.prediction);
    all.notes = std::move(notes);
  }
  require_option(all.scores.cols() == scored.prediction.scores.cols() &&
                     all.probabilities.cols() == scored.prediction.probabilities.cols(),
                 "grid", "its models must all give the same kind of prediction");
  place_rows(scored.prediction, scored.rows, all);
  for (Index i = 0; i < count(scored.rows); ++i) result_.losses[scored.rows[i]] = scored.losses[i];
  for (const Note& note : scored.prediction.notes) unseen_.add(note);
  result_.statuses[result_.folds[scored.rows[0]]] = scored.status;
  result_.family = scored.family;
  tally_.add(scored, truth_, split_.size == 1);
}

void CrossValidation::finish() {
  static_cast<Score&>(result_) = tally_.score();
  if (!unseen_.rows.empty()) result_.held_out.notes.push_back(unseen_);
  note_impossible_means(result_.family, result_.held_out);
  if (!choice_) return;
  result_.candidates = choice_->candidates();
  for (Index k = 0; k < count(result_.candidates); ++k) result_.scores.push_back(choice_->score(k));
  result_.best = choice_->best();
  result_.within_one_error = choice_->within_one_error();
}

Validation cross_validate(const Table& table, const Formula& formula, const Model& model,
                          ValidationOptions options) {
  CrossValidation run(table, formula, model, std::move(options));
  while (!run.is_done()) run.step();
  return run.result();
}

}  // namespace linlab
