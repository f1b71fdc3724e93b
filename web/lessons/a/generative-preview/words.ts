import { type Engine, memo } from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { graded, testSample } from "../../shared/scoring.ts";

export const WORDS = Array.from({ length: 20 }, (_, j) => j);
export const SCORE: Range = [-7, 7];

export const spamFilter = memo((engine: Engine, seed: number) => {
  const data = engine.sample("messages", { seed });
  const fit = engine.fit({ ...data, model: { kind: "naive-bayes", smoothing: 1 } });
  const [intercept, ...weights] = engine.logOdds(fit.rule) ?? [];
  const scores = linspace(SCORE, 57);
  return {
    ...{ data, fit, intercept, weights },
    accuracy: graded(engine, fit, testSample(engine, "messages", { seed })).accuracy,
    sigmoid: zip(scores, engine.respond("logit", scores).means),
  };
});

/** The log-odds and the probability of spam: with no words, then as each one is added. */
export function readMessage(engine: Engine, seed: number, words: readonly number[]): Point[] {
  const { fit } = spamFilter(engine, seed);
  const lengths = Array.from({ length: words.length + 1 }, (_, length) => length);
  const column = (j: number): number[] =>
    lengths.map((length) => Number(words.slice(0, length).includes(j)));
  const columns = Object.fromEntries(fit.features.map((name, j) => [name, column(j)]));
  const { scores } = engine.predict(fit, columns);
  return zip(scores, engine.respond("logit", scores).means);
}
