import type { Numbers, Report, Thinning } from "./data.ts";
import { requireObject } from "./error.ts";
import type { PerceptronRun } from "./fits.ts";
import type { Call } from "./module.ts";

/** Words and tags are numbered from 0. */
export interface Sentence {
  words: readonly number[];
  tags: readonly number[];
}

/**
 * How many words and tags there are. The weights form a table with a column for each tag, stored
 * by rows: one for each word, one for each previous tag, and one for the start of a sentence.
 */
export interface Tagger {
  words: number;
  tags: number;
  /** Whether tag-tag pairs count. */
  transitions?: boolean;
}

export interface TaggerFit extends Report, PerceptronRun {
  weights: number[];
}

export function tagging(call: Call) {
  return {
    /** The structured perceptron, visiting the sentences in order. */
    trainTagger(
      tagger: Tagger,
      sentences: readonly Sentence[],
      options: { epochs?: number; trace?: Thinning } = {},
    ): TaggerFit {
      requireObject(tagger, "tagger");
      return call("trainTagger", { ...tagger, ...options, sentences });
    },

    /** The best tags by Viterbi, the first in dictionary order on a tie; or the `given` ones. */
    tag: (
      tagger: Tagger,
      weights: Numbers,
      sentence: Numbers,
      given?: Numbers,
    ): { tags: number[]; score: number } => call("tag", { ...tagger, weights, sentence, given }),
  };
}
