#pragma once

#include <memory>

#include "linlab/validate/search.h"

namespace linlab {

struct ValidationOptions {
  /// How a nested validation chooses inside each fold.
  enum class Nested { no, best, within_one_error };

  Folds folds = {};
  /// A path of the model's penalty. If it is given but empty, the penalties are chosen to suit.
  std::optional<Vector> penalties;
  /// Or other models to try in its place.
  std::vector<Candidate> grid = {};
  Nested nested = Nested::no;

  /// A grid is read as changes to `formula` and to the options in `model`.
  void read(Fields& fields, const Formula& formula, const Value& model);
};

/// What a nested validation did with one fold held out.
struct InnerSearch {
  Value chosen;
  /// By row of the table.
  Indices folds;
};

/// Where there is a choice of models, the score is the best one's, which flatters it; if nested, it
/// is that of choosing afresh without each fold.
struct Validation : Score {
  /// By row of the table, with NaN for a row that was not held out.
  Prediction held_out;
  Vector losses;
  Indices folds;
  Labels classes;
  std::optional<FamilyKind> family;
  /// By fold.
  std::vector<Status> statuses;

  std::vector<Candidate> candidates;
  std::vector<Score> scores;
  Index best = 0;
  Index within_one_error = 0;
  std::vector<InnerSearch> nested;
};

/// A cross-validation that is advanced a step at a time. The table must outlive it.
class CrossValidation {
 public:
  CrossValidation(const Table& table, const Formula& formula, const Model& model,
                  ValidationOptions options = {});
  CrossValidation(const CrossValidation&) = delete;
  CrossValidation& operator=(const CrossValidation&) = delete;
  ~CrossValidation();

  [[nodiscard]] Index steps() const { return steps_; }
  [[nodiscard]] bool is_done() const { return done_ == steps_; }
  void step();

  /// The folds are there from the start, and the rest once it is done.
  [[nodiscard]] const Validation& result() const { return result_; }

 private:
  [[nodiscard]] Indices common_rows();
  void learn_truth(const Indices& rows);
  [[nodiscard]] std::unique_ptr<Search> search_on(Split split) const;
  [[nodiscard]] std::unique_ptr<Search> search_of(const Candidate& only) const;
  [[nodiscard]] Index inner_folds() const;
  void step_nested();
  void record(const Scored& scored);
  void finish();

  const Table* table_;
  Candidate asked_;
  ValidationOptions options_;
  Truth truth_;
  Indices strata_;
  Split split_;
  /// The choice among the candidates; and then the winner's run, or one fold's inner search.
  std::unique_ptr<Search> choice_;
  std::unique_ptr<Search> current_;
  Tally tally_;
  Note unseen_{.code = "unseen-level"};
  Validation result_;
  Index steps_ = 0;
  Index done_ = 0;
};

Validation cross_validate(const Table& table, const Formula& formula, const Model& model,
                          ValidationOptions options = {});

Value validation_value(const Validation& validation);

}  // namespace linlab
