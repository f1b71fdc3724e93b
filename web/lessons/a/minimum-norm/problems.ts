import { type Engine, memo, type NumericDataset } from "../../../kit/index.ts";

/** One example and two weights: theta1 + 2 theta2 = 5. */
export const ONE_EXAMPLE = {
  columns: { x1: [1], x2: [2], y: [5] },
  target: "y",
  features: ["x1", "x2"],
  loss: "squared",
  intercept: false,
} as const;

export const STEP_SIZE = 0.05;
export const TRAINING_ROWS = 10;
const TEST_ROWS = 20;

export function pseudoinverseFit(
  engine: Engine,
  { columns, target, features }: NumericDataset,
): number[] {
  const model = { kind: "ols", solver: "svd", intercept: false } as const;
  return engine.fit({ columns, target, features, model }).coefficients;
}

function rowsOf({ columns, target, features }: NumericDataset, from: number, to?: number) {
  const entries = Object.entries(columns).map(([name, column]) => [name, column.slice(from, to)]);
  const part: Record<string, number[]> = Object.fromEntries(entries);
  return { columns: part, target, features, loss: "squared", intercept: false } as const;
}

/** Thirty features, too few examples to fix their weights, and more examples to test on. */
export const wideProblem = memo((engine: Engine, seed: number) => {
  const sample = engine.sample("wide", { seed, n: TRAINING_ROWS + TEST_ROWS });
  const training = rowsOf(sample, 0, TRAINING_ROWS);
  const shortest = pseudoinverseFit(engine, training);
  // The truth fits exactly too, so the way from the shortest fit to it lies in the null space.
  const unseen = sample.truth.map((weight, j) => weight - shortest[j]);
  return { training, test: rowsOf(sample, TRAINING_ROWS), shortest, unseen };
});
