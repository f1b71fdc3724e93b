import type { Engine, NumericDataset } from "../../../kit/index.ts";
import { clamp } from "../../../marks/index.ts";
import { longAverage } from "../../shared/long-average.ts";
import { softStreet } from "../../shared/widest-street.ts";

export const MODELS = ["logistic", "softmax", "perceptron", "svm"] as const;
export type ModelName = (typeof MODELS)[number];

export interface Trained {
  /** Intercept first: one score for two classes, else one for each. A softmax always has one each. */
  rows: number[][];
  /** For each example. Where it meets several rivals, these are against the worst. */
  margins: number[];
  pulls: number[];
  /** How many corrections a perceptron made. */
  updates?: number;
}

/** The table's target holds 0 to `classCount` - 1. */
type Trainer = (engine: Engine, table: NumericDataset, C: number, classCount: number) => Trained;

/** The table itself for two classes; otherwise each class against the rest. */
export function binaryTables(table: NumericDataset, classCount: number): NumericDataset[] {
  if (classCount < 3) return [table];
  return Array.from({ length: classCount }, (_, k) => {
    const y = table.columns.y.map((label) => Number(label === k));
    return { ...table, columns: { ...table.columns, y } };
  });
}

function oneVsRest(parts: Trained[]): Trained {
  return {
    rows: parts.flatMap(({ rows }) => rows),
    margins: parts[0].margins.map((_, i) => Math.min(...parts.map(({ margins }) => margins[i]))),
    pulls: parts[0].pulls.map((_, i) => Math.max(...parts.map(({ pulls }) => pulls[i]))),
  };
}

const signed = (scores: number[], labels: number[]): number[] =>
  scores.map((score, i) => (labels[i] > 0 ? score : -score));

const logistic: Trainer = (engine, table, C, classCount) => {
  const model = { kind: "glm", family: "binomial", lambda: 1 / C } as const;
  const parts = binaryTables(table, classCount).map((binary) => {
    const { coefficients } = engine.fit({ ...binary, model });
    const { scores, slopes } = engine.evaluate({ ...binary, loss: "logistic" }, coefficients);
    const margins = signed(scores, binary.columns.y);
    return { rows: [coefficients], margins, pulls: slopes.map(Math.abs) };
  });
  return oneVsRest(parts);
};

const softmax: Trainer = (engine, table, C) => {
  // Two classes get w / 2 and -w / 2, so twice the penalty on each matches logistic regression's.
  const fit = engine.fit({ ...table, model: { kind: "softmax", lambda: 2 / C } });
  const probabilities = engine.predict(fit, table.columns).probabilities ?? [];
  const own = probabilities.map((row, i) => clamp(row[table.columns.y[i]], [1e-12, 1 - 1e-12]));
  // With t the log-odds of the true class, the cross-entropy -log p is log(1 + e^-t).
  const margins = engine.link("logit", own);
  return { rows: fit.coefficients, margins, pulls: own.map((p) => 1 - p) };
};

const perceptron: Trainer = (engine, table, _, classCount) => {
  const fit = longAverage(engine, table);
  const { y } = table.columns;
  const scores: (number | number[])[] = engine.predict(fit, table.columns).scores;
  const margins = scores.map((score, i) => {
    const each = typeof score === "number" ? [0, score] : score;
    return each[y[i]] - Math.max(...each.filter((_, k) => k !== y[i]));
  });
  const size = table.features.length + 1;
  const rows = Array.from({ length: classCount < 3 ? 1 : classCount }, (_, k) =>
    fit.coefficients.slice(k * size, (k + 1) * size),
  );
  const pulls = engine.loss({ loss: "perceptron" }, margins).slopes.map(Math.abs);
  return { rows, margins, pulls, updates: fit.mistakes };
};

const svm: Trainer = (engine, table, C, classCount) => {
  const parts = binaryTables(table, classCount).map((binary) => {
    const { coefficients, margins, multipliers } = softStreet(engine, binary, C);
    return { rows: [coefficients], margins, pulls: multipliers.map((lambda) => lambda / C) };
  });
  return oneVsRest(parts);
};

export const TRAINERS: Record<ModelName, Trainer> = { logistic, softmax, perceptron, svm };
