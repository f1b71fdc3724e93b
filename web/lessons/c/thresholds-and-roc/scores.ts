// A logistic regression's scores on rows that it has not seen, and what a threshold makes of them.
import { type Edits, type Engine, memo, pointSet, Refusal } from "../../../kit/index.ts";
import { clamp, type Point, type Range, zip } from "../../../marks/index.ts";
import { heldOut } from "../../shared/held-out.ts";

export const SCORES: Range = [-9, 9];
export const CASES = 1000;
const BINS = { count: 36, range: SCORES };

/** The outline of a histogram. Its end bins also hold the scores beyond them. */
function outlineOf(engine: Engine, scores: number[]): Point[] {
  const bins = engine.bins(
    scores.map((score) => clamp(score, [SCORES[0], SCORES[1] - 0.01])),
    BINS,
  );
  const tops = bins.flatMap(({ from, to, density }): Point[] => [
    [from, density ?? 0],
    [to, density ?? 0],
  ]);
  return [[SCORES[0], 0], ...tops, [SCORES[1], 0]];
}

export const scoredOf = memo((engine, seed: number, edits: Edits) => {
  const data = pointSet(engine, "blobs", { seed }, edits);
  if (new Set(data.targets).size < 2) throw new Refusal("one-class");
  const { training, test } = data.isOwn
    ? heldOut(data.table)
    : { training: data.table, test: engine.sample("blobs", { seed, draw: 1, n: 2000 }) };
  const labels = test.columns.y;
  if (new Set(labels).size < 2) throw new Refusal("empty-class");

  // A small table is often separable, and unpenalized scores would then run off the axis.
  const restraint = data.isOwn ? { lambda: 0.3, standardize: true } : {};
  const model = { kind: "glm", family: "binomial", ...restraint } as const;
  const fit = engine.fit({ ...training, model });
  const scores = engine.predict(fit, test.columns).scores as number[];
  const [negatives, positives] = [0, 1].map((y) =>
    scores.filter((_, row) => labels[row] === y).sort((a, b) => b - a),
  );
  return {
    ...{ data, fit, labels, scores, negatives, positives },
    trainedPrevalence: engine.summarize(training.columns.y).mean,
    outlines: { negative: outlineOf(engine, negatives), positive: outlineOf(engine, positives) },
  };
});

export type Scored = ReturnType<typeof scoredOf>;

/** The start of a curve, where single rows matter, and then some of the rest. */
function thinned(points: Point[]): Point[] {
  const stride = Math.ceil(points.length / 400);
  return points.filter((_, k) => k < 100 || k % stride === 0 || k === points.length - 1);
}

export const curvesOf = memo((engine, seed: number, edits: Edits, prevalence: number) => {
  const { labels, scores } = scoredOf(engine, seed, edits);
  const curve = engine.roc(labels, scores, { prevalence });
  return {
    auc: curve.auc,
    roc: thinned(zip(curve.falsePositiveRates, curve.truePositiveRates)),
    precisions: thinned(zip(curve.truePositiveRates, curve.precisions).slice(1)),
  };
});

/** The confusion matrix, in every thousand cases. */
export function decide(engine: Engine, scored: Scored, threshold: number, prevalence: number) {
  const table = engine.confusion(scored.labels, scored.scores, threshold, { prevalence });
  const { truePositives, falseNegatives, falsePositives, trueNegatives } = table;
  const unit = CASES / (truePositives + falseNegatives + falsePositives + trueNegatives);
  return {
    hits: unit * truePositives,
    misses: unit * falseNegatives,
    alarms: unit * falsePositives,
    cleared: unit * trueNegatives,
    recall: Number(table.recall),
    alarmRate: 1 - Number(table.specificity),
    precision: table.precision,
    accuracy: table.accuracy,
  };
}

export type Decisions = ReturnType<typeof decide>;

/** The score at which the probability, corrected for this prevalence, is 1 / (1 + cost). */
export function cheapestThreshold(
  engine: Engine,
  scored: Scored,
  prevalence: number,
  cost: number,
): number {
  const [cut, now, trained] = engine.link("logit", [
    1 / (1 + cost),
    prevalence,
    scored.trainedPrevalence,
  ]);
  return cut - (now - trained);
}
