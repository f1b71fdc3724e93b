import {
  type Edits,
  type Engine,
  memo,
  type Plane,
  pointSet,
  Refusal,
  type Run,
} from "../../../kit/index.ts";
import { classRows, difference, type Rows } from "../../shared/class-regions.tsx";
import { rescaled } from "../../shared/rescaled.tsx";
import { testSample } from "../../shared/scoring.ts";

export const STEPS = 500;
export const STEP_SIZE = 0.5;

export const INPUTS: Plane = { x: [-4.8, 4.8], y: [-4, 4.4] };

/** No test sample can be drawn for the reader's own points. */
export const triad = memo((engine: Engine, seed: number, edits: Edits) => {
  const points = rescaled(pointSet(engine, "triad", { seed }, edits), INPUTS);
  if (new Set(points.targets).size < 3) throw new Refusal("empty-class");
  const data = points.table;
  const test = points.isOwn ? undefined : testSample(engine, "triad", { seed, n: 3000 });
  return { points, data, test, problem: { ...data, loss: "softmax" } as const };
});

/** Gradient descent from 0, with every step kept. */
export const descent = memo(
  (engine: Engine, seed: number, edits: Edits): Run =>
    engine.minimize(triad(engine, seed, edits).problem, {
      method: "gd",
      stepSize: STEP_SIZE,
      maxIterations: STEPS,
      tolerance: 0,
    }),
);

/** What the reader does to the trained weights. */
export interface Changes {
  scale: number;
  /** Added to the two slopes of each class in turn. */
  moves: readonly number[];
  /** Added to the slopes of every class. */
  shift: readonly number[];
  pinned: boolean;
}

/** A row (intercept, slope, slope) for each class. */
export function changed(trained: readonly number[], changes: Changes): number[][] {
  const { scale, moves, shift, pinned } = changes;
  const rows = classRows(trained).map(([intercept, ...slopes], k) => [
    scale * intercept,
    ...slopes.map((slope, j) => scale * slope + moves[2 * k + j] + shift[j]),
  ]);
  return pinned ? rows.map((row) => difference(row, rows[2])) : rows;
}

/** The sum over classes. What is left of a sum of zero is rounding, so it is dropped. */
export function sumOf(rows: Rows, places = 10): number[] {
  const total = (j: number): number => rows.reduce((sum, row) => sum + row[j], 0);
  return rows[0].map((_, j) => Number(total(j).toFixed(places)));
}
