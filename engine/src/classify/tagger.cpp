#include "linlab/classify/tagger.h"

#include <cmath>

#include "linlab/core/error.h"

namespace linlab {
namespace {

/// Counts upwards in base `tags`; false once every sequence has been seen.
bool next_sequence(Indices& sequence, Index tags) {
  for (Index& tag : sequence) {
    if (++tag < tags) return true;
    tag = 0;
  }
  return false;
}

Halfspaces rival_differences(const Tagger& tagger, const std::vector<Sentence>& sentences) {
  double rivals = 0;
  for (const Sentence& sentence : sentences) {
    rivals += std::pow(tagger.tags, count(sentence.words)) - 1;
  }
  require_within_limit(rivals * double(tagger.size()) <= 5e6, "sentences",
                       "the bound lists every rival sequence, in at most 5 million cells");
  Matrix differences(static_cast<Index>(rivals), tagger.size());
  Index next = 0;
  for (const Sentence& sentence : sentences) {
    Sentence rival{.words = sentence.words, .tags = Indices(sentence.words.size())};
    for (bool more = true; more; more = next_sequence(rival.tags, tagger.tags)) {
      if (rival.tags == sentence.tags) continue;
      differences.row(next++) = tagger.features(sentence) - tagger.features(rival);
    }
  }
  return Halfspaces::of(differences);
}

}  // namespace

Vector Tagger::features(const Sentence& sentence) const {
  require_option(sentence.tags.size() == sentence.words.size(), "tags", "give one for each word");
  Vector counts = Vector::Zero(size());
  Index previous = tags;
  for (Index i = 0; i < count(sentence.words); ++i) {
    counts[emission(sentence.words[i], sentence.tags[i])] += 1;
    if (uses_transitions) counts[transition(previous, sentence.tags[i])] += 1;
    previous = sentence.tags[i];
  }
  return counts;
}

// snippet: viterbi
Indices Tagger::viterbi(const Vector& weights, const Indices& sentence) const {
  const Index length = count(sentence);
  // best_rest(i, t) is the best score of words i, i + 1, ... when the tag before them is t.
  Matrix best_rest = Matrix::Zero(length + 1, tags + 1);
  std::vector<Indices> choice(length, Indices(tags + 1));
  for (Index i = length - 1; i >= 0; --i) {
    for (Index previous = 0; previous <= tags; ++previous) {
      for (Index tag = 0; tag < tags; ++tag) {
        const double link = uses_transitions ? weights[transition(previous, tag)] : 0;
        const double score = link + weights[emission(sentence[i], tag)] + best_rest(i + 1, tag);
        if (tag > 0 && score <= best_rest(i, previous)) continue;
        best_rest(i, previous) = score;
        choice[i][previous] = tag;
      }
    }
  }
  Indices path(length);
  for (Index i = 0; i < length; ++i) path[i] = choice[i][i == 0 ? tags : path[i - 1]];
  return path;
}

PerceptronTask Tagger::task(const std::vector<Sentence>& sentences) const {
  const auto judge = [*this, &sentences](const Vector& weights, Index i) {
    const Sentence& truth = sentences[i];
    const Sentence guess{.words = truth.words, .tags = viterbi(weights, truth.words)};
    const Vector difference = features(truth) - features(guess);
    return Verdict{.predicted = guess.tags,
                   .margin = weights.dot(difference),
                   .correction = guess.tags == truth.tags ? Vector() : difference};
  };
  const auto differences = [*this, &sentences] { return rival_differences(*this, sentences); };
  return {count(sentences), size(), judge, differences};
}
// end snippet

}  // namespace linlab
