import { type Engine, memo, type NumericDataset } from "../../../kit/index.ts";
import { logspace, type Point, type Range } from "../../../marks/index.ts";

export const LAMBDAS: Range = [0.01, 1000];
export const GRID = logspace(LAMBDAS, 41);

const NOISE = 1;
const DRAWS = 200;
/** The predictions at these two rows are the two coefficients. */
const UNIT_ROWS = { x1: [1, 0], x2: [0, 1] };

const ridge = (lambda: number) => ({ kind: "ridge", lambda, intercept: false }) as const;

/** Two correlated features, whose target is the truth's prediction without noise. */
function noiseless(engine: Engine, seed: number, correlation: number, truth: Point) {
  const sample = engine.sample("pair", { seed, spread: correlation });
  const { scores } = engine.evaluate({ ...sample, loss: "squared", intercept: false }, truth);
  const { x1, x2 } = sample.columns;
  return { columns: { x1, x2, mean: scores }, features: sample.features, target: "mean" };
}

/** The estimates from redraws of the noise, and their ellipse of two standard deviations. */
export function cloudOf(engine: Engine, table: NumericDataset, lambda: number, seed: number) {
  const { draws } = engine.refit({
    ...table,
    model: ridge(lambda),
    resample: "noise",
    noise: NOISE,
    draws: DRAWS,
    seed,
  }).coefficients;
  const { means, covariance } = engine.moments(draws);
  const { values, vectors } = engine.spectrum(covariance);
  return {
    points: draws.map(([first, second]): Point => [first, second]),
    ellipse: {
      centre: [means[0], means[1]] as Point,
      axes: vectors,
      radii: values.map((variance) => 2 * Math.sqrt(Math.max(variance, 0))),
    },
  };
}

/** The expected squared distance from the estimate to the truth, in its two parts. */
export function errorOf(engine: Engine, table: NumericDataset, truth: Point, lambda: number) {
  const at = { ...UNIT_ROWS, mean: [...truth] };
  const split = engine.biasVariance({ ...table, model: ridge(lambda), noise: NOISE, at });
  // The engine averages over the two rows, and a squared distance adds them.
  const [variance, bias] = [2 * split.variance, 2 * Number(split.biasSquared)];
  return { variance, bias, total: variance + bias };
}

/** All that stays as it is while the penalty is dragged. */
export const sweepOf = memo((engine, seed: number, correlation: number, truth: Point) => {
  const table = noiseless(engine, seed, correlation, truth);
  const errors = GRID.map((lambda) => errorOf(engine, table, truth, lambda));
  const totals = errors.map(({ total }) => total);
  return {
    table,
    errors,
    filter: engine.shrinkage({ ...table, intercept: false, penalties: GRID }),
    plain: cloudOf(engine, table, 0, seed),
    plainError: errorOf(engine, table, truth, 0).total,
    bestLambda: Number(GRID[totals.indexOf(Math.min(...totals))].toPrecision(3)),
  };
});
