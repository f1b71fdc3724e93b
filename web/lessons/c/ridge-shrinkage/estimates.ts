import {
  type Engine,
  type FilteredFit,
  memo,
  type NumericDataset,
  type Shrinkage,
} from "../../../kit/index.ts";
import { logspace, type Point, type Range } from "../../../marks/index.ts";

export const LAMBDAS: Range = [0.01, 1000];
export const GRID = logspace(LAMBDAS, 41);

const NOISE = 1;
const DRAWS = 200;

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
export function errorOf(fit: FilteredFit, singularValues: number[], truth: Point) {
  // A fit to the noiseless target is the mean estimate, and the noise reaches it times share / d.
  const bias = Math.hypot(...truth.map((slope, j) => fit.coefficients[j] - slope)) ** 2;
  const variance =
    Math.hypot(...fit.factors.map((share, j) => (NOISE * share) / singularValues[j])) ** 2;
  return { variance, bias, total: variance + bias };
}

export function filterOf(engine: Engine, table: NumericDataset, penalties: number[]): Shrinkage {
  return engine.shrinkage({ ...table, intercept: false, penalties });
}

/** All that stays as it is while the penalty is dragged. */
export const sweepOf = memo((engine, seed: number, correlation: number, truth: Point) => {
  const table = noiseless(engine, seed, correlation, truth);
  const filter = filterOf(engine, table, GRID);
  const errors = filter.ridge.map((fit) => errorOf(fit, filter.singularValues, truth));
  const totals = errors.map(({ total }) => total);
  return {
    table,
    errors,
    filter,
    plain: cloudOf(engine, table, 0, seed),
    plainError: errorOf(filterOf(engine, table, [0]).ridge[0], filter.singularValues, truth).total,
    bestLambda: Number(GRID[totals.indexOf(Math.min(...totals))].toPrecision(3)),
  };
});
