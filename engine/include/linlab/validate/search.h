#pragma once

#include "linlab/validate/digest.h"

namespace linlab {

struct Candidate {
  Formula formula;
  Model model;
  /// What sets it apart from the others, to report it by.
  Value options = {};
};

constexpr Index most_candidates = 1000;

/// Scores candidates on the same folds, a step at a time. The table and the truth must outlive it.
class Search {
 public:
  /// With `penalties`, there is one candidate for each, and they are fitted as one path. A
  /// digest, if there is one, is of the same split.
  Search(const Table& table, const Truth& truth, std::vector<Candidate> candidates,
         Vector penalties, Split split, std::shared_ptr<const Digest> digest = {});

  [[nodiscard]] bool has_shortcut() const { return has_shortcut_; }
  [[nodiscard]] Index steps() const { return has_shortcut_ ? count(trials_) : split_.size; }
  [[nodiscard]] bool is_done() const { return done_ == steps(); }
  /// `also`, if given, sees each result.
  void step(const Trial::Sink& also = {});

  [[nodiscard]] const std::vector<Candidate>& candidates() const { return candidates_; }
  [[nodiscard]] const Split& split() const { return split_; }
  [[nodiscard]] const std::shared_ptr<const Digest>& digest() const { return digest_; }
  [[nodiscard]] Score score(Index candidate) const { return tallies_[candidate].score(); }
  /// The least loss, passing over fits that diverged.
  [[nodiscard]] Index best() const;
  /// Of those within one standard error of it, the most penalized or else the first.
  [[nodiscard]] Index within_one_error() const;

 private:
  /// Scores the whole path on the next fold, without a look at its rows.
  void step_on_summaries();

  const Truth* truth_;
  std::vector<Candidate> candidates_;
  Vector penalties_;
  Split split_;
  std::shared_ptr<const Digest> digest_;
  std::vector<Trial> trials_;
  std::vector<Tally> tallies_;
  bool has_shortcut_;
  Index done_ = 0;
};

/// Runs `work`, and says of any refusal that the rows outside this fold caused it.
void in_fold(Index fold, const std::function<void()>& work);

}  // namespace linlab
