import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type Predictor,
  pointSet,
} from "../../../kit/index.ts";
import type { Point, Range } from "../../../marks/index.ts";
import { rescaled } from "../../shared/rescaled.tsx";
import { spreadOut } from "../../shared/spread-out.ts";

export const PLANE: { x: Range; y: Range } = { x: [-4.5, 4.5], y: [-3.6, 3.6] };

/** Where the boundary lies: the direction of w in radians, and its distance from the origin. */
export type Placement = readonly [number, number];

export const DIAGONAL: Placement = [Math.PI / 4, 0];

/** With the diagonal boundary and |w| = 2, they score 0.01 and 2. */
export const NEAR: Point = [-2, 2 + 0.005 * Math.SQRT2];
export const FAR: Point = [2.5, Math.SQRT2 - 2.5];

/** (b, w1, w2). The length scales b with w, so the boundary stays put. */
export function coefficientsOf([angle, offset]: Placement, length: number): number[] {
  return [-offset * length, length * Math.cos(angle), length * Math.sin(angle)];
}

export function placementOf([b, w1, w2]: readonly number[]): { line: Placement; length: number } {
  const length = Math.hypot(w1, w2);
  return { line: [Math.atan2(w2, w1), -b / (length || 1)], length };
}

function logisticModel(coefficients: number[]): Predictor {
  return { features: ["x1", "x2"], rule: { kind: "mean", link: "logit", coefficients } };
}

export const fittedBlobs = memo((engine: Engine, seed: number, edits: Edits) => {
  const data = rescaled(spreadOut(pointSet(engine, "blobs", { seed }, edits)), PLANE);
  const best = engine.optimum({ ...data.table, loss: "logistic" });
  // Where a line separates the classes, the loss has no least value.
  const hasBest = !best.notes.some(({ code }) => code.endsWith("separation"));
  return { data, best, hasBest };
});

/** What the model makes of one point. */
export interface Reading {
  at: Point;
  score: number;
  odds: number;
  probability: number;
}

export function read(engine: Engine, coefficients: number[], points: Point[]): Reading[] {
  const columns = { x1: points.map(([x1]) => x1), x2: points.map(([, x2]) => x2) };
  const { scores, values } = engine.predict(logisticModel(coefficients), columns);
  const odds = engine.respond("log", scores).means;
  return points.map((at, i) => ({ at, score: scores[i], odds: odds[i], probability: values[i] }));
}

/** The data seen along the boundary, which neither a probe nor the length of w changes. */
export const sideView = memo((engine: Engine, { columns }: NumericDataset, line: Placement) => {
  // Signed distances from the boundary are the scores of a w of length 1.
  const distances = engine.predict(logisticModel(coefficientsOf(line, 1)), columns).scores;
  // The length with the least loss comes from a logistic regression on distance alone.
  const data = { columns: { distances, y: columns.y }, features: ["distances"], target: "y" };
  const [leastAt] = engine.optimum({ ...data, loss: "logistic", intercept: false }).coefficients;
  return { distances, leastAt };
});
