import type { Engine, NumericDataset } from "../../../kit/index.ts";

/** How much room a line leaves. */
export interface Clearance {
  /** (b, w1, w2) */
  coefficients: readonly number[];
  length: number;
  leastMargin: number;
  /** t / |w| of each point, negative on the wrong side, and the least of them. */
  distances: number[];
  gamma: number;
}

export function clearance(
  engine: Engine,
  table: NumericDataset,
  coefficients: readonly number[],
): Clearance {
  const { scores } = engine.evaluate({ ...table, loss: "hinge" }, coefficients);
  const margins = scores.map((score, i) => (table.columns.y[i] > 0 ? score : -score));
  const length = Math.hypot(coefficients[1], coefficients[2]);
  const distances = margins.map((margin) => (length > 0 ? margin / length : 0));
  const leastMargin = Math.min(...margins);
  return { coefficients, length, leastMargin, distances, gamma: Math.min(...distances) };
}

/** The points that a nudge of this size can put on the wrong side. */
export function atRisk({ distances }: Clearance, shake: number): number[] {
  return distances.flatMap((distance, i) => (distance < shake - 1e-6 ? i : []));
}
