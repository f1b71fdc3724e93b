#pragma once

#include "linlab/classify/perceptron.h"

namespace linlab {

constexpr Index default_tagger_epochs = 20;

struct Sentence {
  Indices words;
  Indices tags;
};

/// Scores a tag sequence by counting its word-tag pairs and, optionally, its tag-tag pairs. The
/// weights are a table with one column for each tag, stored by rows: one row for each word, one
/// for each previous tag, and one for the start of a sentence.
struct Tagger {
  Index words;
  Index tags;
  bool uses_transitions = true;

  [[nodiscard]] Index size() const { return (words + tags + 1) * tags; }
  [[nodiscard]] Index emission(Index word, Index tag) const { return word * tags + tag; }
  /// A previous tag equal to `tags` stands for the start.
  [[nodiscard]] Index transition(Index previous, Index tag) const {
    return (words + previous) * tags + tag;
  }

  [[nodiscard]] Vector features(const Sentence& sentence) const;
  /// The best sequence; of several, the first in dictionary order.
  [[nodiscard]] Indices viterbi(const Vector& weights, const Indices& sentence) const;
  /// The sentences must outlive the task.
  [[nodiscard]] PerceptronTask task(const std::vector<Sentence>& sentences) const;
};

}  // namespace linlab
