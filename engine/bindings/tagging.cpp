#include "expose.h"
#include "linlab/classify/perceptron_fit.h"
#include "linlab/classify/tagger.h"
#include "linlab/core/error.h"

namespace linlab::bindings {
namespace {

Tagger read_tagger(Options& options) {
  return {.words = options.whole("words", 1, 10'000),
          .tags = options.whole("tags", 1, 100),
          .uses_transitions = options.flag("transitions", Tagger().uses_transitions)};
}

Value train_tagger(Options& options) {
  const Tagger tagger = read_tagger(options);
  std::vector<Sentence> sentences;
  for (Options& sentence : options.children("sentences")) {
    sentences.push_back({.words = sentence.indices("words", tagger.words),
                         .tags = sentence.indices("tags", tagger.tags)});
  }
  const PerceptronTask task = tagger.task(sentences);
  const Index visits = options.whole("epochs", 0, 10'000, default_tagger_epochs) * count(sentences);
  const Perceptron perceptron(task, ExampleOrder(count(sentences), ExampleOrder::Kind::listed));
  std::optional<Thinning> trace;
  Fields fields = options.fields();
  describe_part(fields, "trace", trace);
  const PerceptronFit fit = run_perceptron(perceptron, visits, trace.value_or(Thinning()));
  return to_record(fit.report).merge(perceptron_details(fit)).with("weights", fit.last().weights);
}

Value tag_sentence(Options& options) {
  const Tagger tagger = read_tagger(options);
  const Vector weights = options.vector("weights", tagger.size());
  const Indices words = options.indices("sentence", tagger.words);
  const Indices tags =
      options.has("given") ? options.indices("given", tagger.tags) : tagger.viterbi(weights, words);
  require_option(tags.size() == words.size(), "tags", "give one for each word");
  const double score = weights.dot(tagger.features({.words = words, .tags = tags}));
  return Value().with("tags", tags).with("score", score);
}

}  // namespace

void expose_tagging() {
  expose("trainTagger", train_tagger);
  expose("tag", tag_sentence);
}

}  // namespace linlab::bindings
