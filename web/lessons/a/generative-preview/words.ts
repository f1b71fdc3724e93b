import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  pointSetOf,
  Refusal,
} from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { graded, testSample } from "../../shared/scoring.ts";

export const MOST_WORDS = 20;
export const SCORE: Range = [-7, 7];

/** The reader's own messages: a column for each word, and then the class. */
function ownMessages(edits: Edits) {
  const length = Math.max((edits[0]?.length ?? 3) - 1, 1);
  if (length > MOST_WORDS) throw new Refusal("invalid-feature");
  const features = Array.from({ length }, (_, j) => `word${j + 1}`);
  const columns = Object.fromEntries([...features, "y"].map((name) => [name, [0, 1]]));
  const points = pointSetOf({ columns, features, target: "y", classCount: 2 }, edits);
  return { ...points, mostFeatures: MOST_WORDS };
}

/** A word that is counted several times is simply present. */
function asPresence(table: NumericDataset): NumericDataset {
  const entries = Object.entries(table.columns);
  const columns = entries.map(([name, counts]) => [name, counts.map((n) => Number(n > 0))]);
  return { ...table, columns: Object.fromEntries(columns) };
}

/** As with the Gaussians, a filter of the reader's own messages is scored on those messages. */
export const spamFilter = memo((engine: Engine, seed: number, edits: Edits) => {
  const points = ownMessages("sample" in edits ? edits : {});
  const data = points.isOwn ? asPresence(points.table) : engine.sample("messages", { seed });
  const test = points.isOwn ? data : testSample(engine, "messages", { seed });
  const fit = engine.fit({ ...data, model: { kind: "naive-bayes", smoothing: 1 } });
  const [intercept, ...weights] = engine.logOdds(fit.rule) ?? [];
  const scores = linspace(SCORE, 57);
  return {
    ...{ points, data, fit, intercept, weights },
    accuracy: graded(engine, fit, test).accuracy,
    sigmoid: zip(scores, engine.respond("logit", scores).means),
  };
});

type Filter = ReturnType<typeof spamFilter>;

/** The log-odds and the probability of spam: with no words, then as each one is added. */
export function readMessage(engine: Engine, { fit }: Filter, words: readonly number[]): Point[] {
  const lengths = Array.from({ length: words.length + 1 }, (_, length) => length);
  const column = (j: number): number[] =>
    lengths.map((length) => Number(words.slice(0, length).includes(j)));
  const columns = Object.fromEntries(fit.features.map((name, j) => [name, column(j)]));
  const { scores } = engine.predict(fit, columns);
  return zip(scores, engine.respond("logit", scores).means);
}
