// Predictions beside what was observed. A class is its position in the fit's list.
import type { Columns, Engine, Label } from "../../api/index.ts";
import type { Ranking, Verdicts } from "../results.ts";
import { defaultThreshold } from "../threshold.ts";
import { paddedRange } from "./cloud.ts";
import type { AnyFit, Fitted } from "./fitting.ts";
import type { Bench } from "./request.ts";
import { heldRows } from "./table.ts";

/** As the engine gives them, for a fit or for held-out rows. */
export interface Made {
  values: (Label | null)[];
  scores: (number | number[] | null)[];
  probabilities: (number[] | null)[] | null;
}

/** NaN where a row has no prediction. */
export interface Predicted {
  /** The mean; of two classes, the second's probability or score; otherwise the class. */
  values: Float64Array;
  kind: "mean" | "probability" | "score" | "class";
}

export function predictedOf(
  { values, scores, probabilities }: Made,
  classes: AnyFit["classes"],
): Predicted {
  function numbers(of: (i: number) => unknown): Float64Array {
    const found = new Float64Array(values.length);
    for (let i = 0; i < found.length; i++) found[i] = (of(i) ?? Number.NaN) as number;
    return found;
  }
  if (!classes) return { kind: "mean", values: numbers((i) => values[i]) };
  if (classes.length === 2 && probabilities) {
    return { kind: "probability", values: numbers((i) => probabilities[i]?.[1]) };
  }
  if (classes.length === 2 && scores.some((score) => typeof score === "number")) {
    return { kind: "score", values: numbers((i) => scores[i]) };
  }
  const positions = new Map<unknown, number>(classes.map((label, k) => [label, k]));
  return { kind: "class", values: numbers((i) => positions.get(values[i])) };
}

export function predict(engine: Engine, fit: AnyFit, columns: Columns): Predicted {
  return predictedOf(engine.predict(fit, columns), fit.classes);
}

/** The means, or the classes. */
export function decided({ kind, values }: Predicted, threshold?: number): Float64Array {
  if (kind === "mean" || kind === "class") return values;
  const least = threshold ?? defaultThreshold(kind === "probability");
  return values.map((value) => (Number.isNaN(value) ? value : Number(value >= least)));
}

function oncePerFit<T>(work: (bench: Bench, fitted: Fitted) => T): typeof work {
  const known = new WeakMap<Fitted, T>();
  return (bench, fitted) => {
    const result = known.get(fitted) ?? work(bench, fitted);
    known.set(fitted, result);
    return result;
  };
}

/** For the rows that the model was fitted to. */
export const predictOwn = oncePerFit(
  (bench, { fit, rows }): Predicted => predict(bench.engine, fit, heldRows(bench, rows)),
);

/** The formula's left side, on the rows that the model was fitted to. */
export const observed = oncePerFit((bench, { outline, fit, rows }): Float64Array => {
  const model = fit.classes
    ? { kind: "softmax" as const, classes: fit.classes }
    : { kind: "ols" as const };
  const formula = `${outline.response.text} ~ 1`;
  const { target } = bench.engine.design({ columns: heldRows(bench, rows), formula, model });
  return new Float64Array(target);
});

const MOST_CONFUSED = 20;
const BARS = 25;

function rankingOf(engine: Engine, actual: Float64Array, { kind, values }: Predicted): Ranking {
  const isProbability = kind === "probability";
  const range = isProbability ? ([0, 1] as const) : paddedRange([0, ...values]);
  const groups = [0, 1].map((k) => values.filter((_, i) => actual[i] === k));
  const { thresholds, falsePositiveRates, truePositiveRates, auc } = engine.roc(actual, values);
  const isChance = isProbability && values.every((value) => value >= 0 && value <= 1);
  return {
    ...{ isProbability, thresholds, falsePositiveRates, truePositiveRates, auc },
    sizes: groups.map(({ length }) => length),
    histograms: groups.map((scores) => engine.bins(scores, { count: BARS, range })),
    calibration: isChance ? engine.reliability(values, actual).bins : undefined,
  };
}

export function verdictsOf(
  engine: Engine,
  actual: Float64Array,
  predicted: Predicted,
  classes: AnyFit["classes"],
): Verdicts | undefined {
  if (!classes || classes.length > MOST_CONFUSED) return undefined;
  const isRanked = predicted.kind !== "class" && actual.includes(0) && actual.includes(1);
  if (isRanked && predicted.values.every(Number.isFinite)) {
    return { ranking: rankingOf(engine, actual, predicted) };
  }
  const confusion = classes.map(() => classes.map(() => 0));
  for (const [i, k] of decided(predicted).entries()) if (k >= 0) confusion[actual[i]][k] += 1;
  return { confusion };
}
