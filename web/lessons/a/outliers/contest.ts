import {
  type Distribution,
  type Engine,
  type Loss,
  memo,
  type NumericDataset,
} from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";

export const ROBUST = ["laplace", "huber", "student"] as const;
export const NOISES = ["gaussian", ...ROBUST] as const;
export type Noise = (typeof NOISES)[number];

export const GOOD_POINTS = 50;
/** The middle of the outliers as the recipe draws them. */
export const CLUSTER: Point = [0.95, -5.15];
/** In units of sigma. */
export const RESIDUALS: Range = [-27, 13];

// Every noise model is given the true scale of the good points.
const SIGMA = 0.5;
const [delta, df] = [1.345, 4];

/** Each noise model as a fit, and at unit scale as a loss and a density. */
const MODELS = {
  gaussian: { model: { kind: "ols" }, loss: { loss: "squared" }, density: { kind: "gaussian" } },
  laplace: { model: { kind: "lad" }, loss: { loss: "absolute" }, density: { kind: "laplace" } },
  huber: {
    model: { kind: "huber", delta, scale: SIGMA },
    loss: { loss: "huber", delta },
    density: { kind: "huber", delta },
  },
  student: {
    model: { kind: "student-t", df, scale: SIGMA },
    loss: { loss: "student-t", df, scale: 1 },
    density: { kind: "student-t", df },
  },
} as const satisfies Record<Noise, { model: object; loss: Loss; density: Distribution }>;

/** The good points, then `count` outliers around `cluster`. */
export function spoiltLine(engine: Engine, seed: number, count: number, cluster: Point) {
  const { columns, target, features, truth } = engine.sample("line", { seed, extra: count });
  const [x, y] = [columns.x, columns.y].map((column, j) =>
    column.map((value, row) => (row < GOOD_POINTS ? value : value + cluster[j] - CLUSTER[j])),
  );
  return { table: { columns: { x, y }, target, features }, truth };
}

export function fitUnder(engine: Engine, noise: Noise, table: NumericDataset) {
  return engine.fit({ ...table, model: MODELS[noise].model });
}

export function residualsInSigmas(engine: Engine, table: NumericDataset, line: number[]): number[] {
  const { slopes } = engine.evaluate({ ...table, loss: "squared" }, line);
  return slopes.map((slope) => -slope / SIGMA);
}

/** (residual, pull). These losses are even, so the pull at r is their slope at a score of r. */
export function pulls(engine: Engine, noise: Noise, residuals: number[]): Point[] {
  return zip(residuals, engine.loss(MODELS[noise].loss, residuals, 0).slopes);
}

/** How much more negative log-likelihood the residuals `after` cost than those `before`. */
function extraCost(engine: Engine, noise: Noise, before: number[], after: number[]): number {
  const logLikelihood = (residuals: number[]): number =>
    residuals.length === 0
      ? 0
      : engine.summarize(engine.density(MODELS[noise].density, residuals).logDensities).sum;
  return logLikelihood(before) - logLikelihood(after);
}

/** What the move from the true line to another costs the good points, and saves the outliers. */
export function priceOfTilt(
  engine: Engine,
  table: NumericDataset,
  truth: number[],
  line: number[],
) {
  const [level, tilted] = [truth, line].map((coefficients) => {
    const residuals = residualsInSigmas(engine, table, coefficients);
    return { good: residuals.slice(0, GOOD_POINTS), bad: residuals.slice(GOOD_POINTS) };
  });
  return {
    paid: extraCost(engine, "gaussian", level.good, tilted.good),
    saved: extraCost(engine, "gaussian", tilted.bad, level.bad),
    laplacePaid: extraCost(engine, "laplace", level.good, tilted.good),
    laplaceSaved: extraCost(engine, "laplace", tilted.bad, level.bad),
    studentMiss: extraCost(engine, "student", [0], [20]),
  };
}

export const pullCurve = memo((engine: Engine, noise: Noise): Point[] => {
  const near = linspace([-4, 4], 41).filter((residual) => Math.abs(residual) > 0.1);
  const far = [...linspace([RESIDUALS[0], -5], 12), ...linspace([5, RESIDUALS[1]], 5)];
  const sorted = [...near, ...far, -0.001, 0.001].sort((a, b) => a - b);
  return pulls(engine, noise, sorted);
});
