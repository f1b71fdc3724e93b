#include "linlab/validate/search.h"

#include <cmath>

#include "linlab/core/error.h"
#include "linlab/model/path.h"

namespace linlab {
namespace {

double rank_of(const Score& score) {
  return score.status == Status::diverged ? HUGE_VAL : score.loss;
}

}  // namespace

void in_fold(Index fold, const std::function<void()>& work) {
  try {
    work();
  } catch (const InvalidInput& error) {
    throw InvalidInput(error.code(), error.place(),
                       error.reason() + " (with fold " + std::to_string(fold) + " held out)");
  }
}

Search::Search(const Table& table, const Truth& truth, std::vector<Candidate> candidates,
               Vector penalties, Split split, std::shared_ptr<const Digest> digest)
    : truth_(&truth),
      candidates_(std::move(candidates)),
      penalties_(std::move(penalties)),
      split_(std::move(split)),
      digest_(std::move(digest)),
      tallies_(candidates_.size()),
      has_shortcut_(split_.leaves_one_out()) {
  trials_.reserve(candidates_.size());
  for (const Candidate& candidate : candidates_) {
    const Trial& trial = trials_.emplace_back(table, candidate.formula, candidate.model);
    has_shortcut_ = has_shortcut_ && trial.has_shortcut();
  }
  require_within_limit(steps() <= 10'000, "folds", "at most 10,000 of them can each be fitted");
}

void Search::step(const Trial::Sink& also) {
  Index candidate = has_shortcut_ ? done_ : 0;
  const Trial::Sink sink = [&](const Scored& scored) {
    tallies_[candidate].add(scored, *truth_, split_.size == 1);
    if (!has_shortcut_) ++candidate;
    if (also) also(scored);
  };
  if (has_shortcut_) {
    trials_[done_].leave_each_out(*truth_, split_.rows, sink);
  } else if (digest_ && penalties_.size() > 0 && split_.size > 1) {
    // Not for a single holdout, whose standard error needs each row's loss.
    step_on_summaries();
  } else {
    const Indices training = split_.rows_of(done_, false);
    const Indices held_out = split_.rows_of(done_, true);
    in_fold(done_, [&] {
      while (candidate < count(trials_)) {
        const Trial& trial = trials_[candidate];
        trial.run(*truth_, digest_ ? digest_->without(done_) : trial.design(training), held_out,
                  penalties_, sink);
      }
    });
  }
  ++done_;
}

void Search::step_on_summaries() {
  Design fitted = digest_->without(done_);
  const RowSummary& held_out = digest_->held_out(done_);
  const auto& scaling = fitted.terms.map.scaling;
  Index candidate = 0;
  for (const Estimate& found : fit_path(fitted.examples, trials_[0].model(), penalties_)) {
    const Vector original = scaling ? scaling->restore(found.coefficients) : found.coefficients;
    tallies_[candidate++].add_fold(found.report.status, held_out.weight,
                                   held_out.squared_error(original));
  }
}

Index Search::best() const {
  Index best = 0;
  for (Index k = 1; k < count(tallies_); ++k) {
    require_option(score(k).measure == score(0).measure, "grid",
                   "its models must all have the same kind of loss");
    if (rank_of(score(k)) < rank_of(score(best))) best = k;
  }
  return best;
}

Index Search::within_one_error() const {
  Index chosen = best();
  const double most = score(chosen).loss + score(chosen).standard_error.value_or(0);
  for (Index k = 0; k < count(tallies_); ++k) {
    const bool is_simpler = penalties_.size() > 0 ? penalties_[k] > penalties_[chosen] : k < chosen;
    if (is_simpler && rank_of(score(k)) <= most) chosen = k;
  }
  return chosen;
}

}  // namespace linlab
