import type { Engine, Sentence, Tagger, TaggerFit } from "../../../kit/index.ts";

export const WORDS = ["dogs", "fish", "swim", "eat"];
export const TAGS = ["N", "V"];
/** The tag before a sentence's first word. */
export const START = TAGS.length;
export const EPOCHS = 5;

const TEXTS = ["dogs fish", "fish swim", "dogs eat fish", "fish eat fish"];
/** The true tags of all four sentences, end to end. */
export const TRUE_TAGS = [0, 1, 0, 1, 0, 1, 0, 0, 1, 0];

/** The sentences with these tags; a tag that the list lacks keeps its usual value. */
export function corpus(tags: readonly number[]): Sentence[] {
  const remaining = TRUE_TAGS.map((usual, i) => tags[i] ?? usual);
  return TEXTS.map((text) => {
    const words = text.split(" ").map((word) => WORDS.indexOf(word));
    return { words, tags: remaining.splice(0, words.length) };
  });
}

/** All tags, end to end, after one sentence has been given new ones. */
export function retagged(sentences: Sentence[], which: number, tags: number[]): number[] {
  return sentences.flatMap((sentence, i) => (i === which ? tags : sentence.tags));
}

export function taggerOf(transitions: boolean): Tagger {
  return { words: WORDS.length, tags: TAGS.length, transitions };
}

export function train(engine: Engine, sentences: Sentence[], transitions: boolean): TaggerFit {
  const options = { epochs: EPOCHS, trace: { every: 1 } };
  return engine.trainTagger(taggerOf(transitions), sentences, options);
}

/** Where the weight of a word-tag pair is kept. */
export function nodeFeature(word: number, tag: number): number {
  return word * TAGS.length + tag;
}

/** Where the weight of a tag-tag pair is kept. */
export function edgeFeature(previous: number, tag: number): number {
  return (WORDS.length + previous) * TAGS.length + tag;
}

export function spelled(tags: readonly number[]): string {
  return tags.map((tag) => TAGS[tag]).join(" ");
}
