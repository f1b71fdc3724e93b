import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type Problem,
  pointSet,
  Refusal,
} from "../../../kit/index.ts";
import { type Point, type Range, zip } from "../../../marks/index.ts";
import { classRows, planeClassifier } from "../../shared/class-regions.tsx";
import { rescaled } from "../../shared/rescaled.tsx";

/** The engine counts classes from 0. */
const THIRD = 2;

export const SIDE: Range = [-2.75, 2.75];
const MOST_STEPS = 24;

/** Two turns for each point. */
export function lastStep({ columns }: NumericDataset): number {
  return Math.min(2 * columns.y.length, MOST_STEPS);
}

/** Scores, and what softmax makes of them. */
export interface Forward {
  scores: number[];
  probabilities: number[];
  loss: number;
  /** Minus the slope of the loss along each score. */
  pulls: number[];
}

export function forward(engine: Engine, scores: number[], label: number): Forward {
  const { probabilities, crossEntropy } = engine.softmax(scores, label);
  const pulls = crossEntropy.gradient.map((slope) => -slope);
  return { scores, probabilities, loss: crossEntropy.value, pulls };
}

/** The points of classes 1 and 2. */
export const earlierPoints = memo((engine: Engine, edits: Edits) => {
  const data = rescaled(pointSet(engine, "four", {}, edits), { x: SIDE, y: SIDE });
  if (new Set(data.targets).size < 2) throw new Refusal("one-class");
  return data;
});

/** The new point first, and then those of the other two classes. */
export function withNewPoint({ columns: old }: NumericDataset, [x1, x2]: Point): NumericDataset {
  const columns = { x1: [x1, ...old.x1], x2: [x2, ...old.x2], y: [THIRD, ...old.y] };
  return { columns, features: ["x1", "x2"], target: "y" };
}

/** One step on one point. Weights are a row (b, w1, w2) for each class. */
export interface Update {
  point: Point;
  label: number;
  start: number[][];
  updated: number[][];
  before: Forward;
  after: Forward;
}

function stepFrom(engine: Engine, data: NumericDataset, row: number, start: number[]): number[] {
  // A weight of 0 keeps the other points out of the update, and their classes in the model.
  const counted = data.columns.y.map((_, i) => Number(i === row));
  const columns = { ...data.columns, counted };
  const problem: Problem = {
    ...data,
    columns,
    weights: "counted",
    combine: "sum",
    loss: "softmax",
  };
  const options = { method: "gd", start, stepSize: 1, maxIterations: 1, tolerance: 0 } as const;
  return engine.minimize(problem, options).coefficients;
}

/** Update number `step`, as the points take turns. Step 0 faces the new point and changes nothing. */
export const updateAt = memo((engine: Engine, data: NumericDataset, step: number): Update => {
  const { x1, x2, y } = data.columns;
  let start: number[] = new Array(9).fill(0);
  let updated = start;
  let row = 0;
  for (let k = 0; k < step; k++) {
    row = k % y.length;
    start = updated;
    updated = stepFrom(engine, data, row, start);
  }

  function pass(weights: number[]): Forward {
    const classifier = planeClassifier(classRows(weights), "softmax");
    return forward(engine, engine.predict(classifier, data.columns).scores[row], y[row]);
  }
  return {
    point: zip(x1, x2)[row],
    label: y[row],
    start: classRows(start),
    updated: classRows(updated),
    before: pass(start),
    after: pass(updated),
  };
});

/** The pass after an update, with `shift` subtracted from every score. */
export function lowered(engine: Engine, { after, label }: Update, shift: number): Forward {
  const scores = after.scores.map((score) => score - shift);
  return forward(engine, scores, label);
}
