import type { Engine, NumericDataset, Posterior } from "../../../kit/index.ts";
import type { Point } from "../../../marks/index.ts";
import { designOf, designTable } from "../../shared/exercise-data.ts";

/** The ellipse of two standard deviations. */
export function ellipseOf(engine: Engine, { mean, covariance }: Posterior) {
  const { values, vectors } = engine.spectrum(covariance);
  return {
    centre: [mean[0], mean[1]] as Point,
    axes: vectors,
    radii: values.map((variance) => 2 * Math.sqrt(Math.max(variance, 0))),
  };
}

/** The most probable line after `seen` rows, under a Laplace prior of this standard deviation. */
export function laplaceMode(
  engine: Engine,
  table: NumericDataset,
  seen: number,
  noise: number,
  deviation: number,
): Point {
  if (seen === 0) return [0, 0];
  const { X, y } = designOf(table);
  const scale = deviation / Math.SQRT2;
  const model = { kind: "lasso", l1: (2 * noise ** 2) / scale, intercept: false } as const;
  const { columns, features, target } = designTable(X.slice(0, seen), y.slice(0, seen));
  const [intercept, slope] = engine.fit({ columns, features, target, model }).coefficients;
  return [intercept, slope];
}
