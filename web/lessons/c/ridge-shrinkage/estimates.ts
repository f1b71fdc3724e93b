import {
  around,
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type Plane,
  Refusal,
  type Shrinkage,
} from "../../../kit/index.ts";
import { logspace, type Point, type Range } from "../../../marks/index.ts";
import { ownTable, planeFit } from "../../shared/own-table.ts";

export const LAMBDAS: Range = [0.01, 1000];
export const GRID = logspace(LAMBDAS, 26);

const DRAWS = 200;
const USUAL: Plane = { x: [-0.6, 2.2], y: [-1.3, 1.9] };
const USUAL_ERRORS: Range = [0.01, 10];

const ridge = (lambda: number) => ({ kind: "ridge", lambda, intercept: false }) as const;

export interface Setup {
  correlation: number;
  edits: Edits;
  seed: number;
}

export function filterOf(engine: Engine, table: NumericDataset, penalties: number[]): Shrinkage {
  return engine.shrinkage({ ...table, intercept: false, penalties });
}

/** The two features and the noise, with axes. The reader's own rows also suggest a truth. */
export const designOf = memo((engine, { correlation, edits, seed }: Setup) => {
  const { pasted, own } = ownTable(engine, edits, 2);
  if (!own) {
    const rows = engine.sample("pair", { seed, spread: correlation });
    return { pasted, rows, noise: 1, plane: USUAL, errorRange: USUAL_ERRORS };
  }
  const { slopes, noise } = planeFit(engine, own);
  if (noise < 1e-6) throw new Refusal("no-noise");
  // A square that holds the origin and the least-squares cloud.
  const spread = noise / filterOf(engine, own, []).singularValues[1];
  const spans = slopes.map((b) =>
    around([Math.min(0, b - 2 * spread), Math.max(0, b + 2 * spread)]),
  );
  const side = Math.max(...spans.map(([from, to]) => to - from));
  const [x, y] = spans.map(([from, to]): Range => [(from + to - side) / 2, (from + to + side) / 2]);
  // Under the heaviest penalty the error is the squared length of the truth.
  const greatest = Math.max(10 * spread ** 2, slopes[0] ** 2 + slopes[1] ** 2);
  const errorRange: Range = [spread ** 2 / 30, 3 * greatest];
  return { pasted, rows: own, noise, plane: { x, y }, errorRange, fitted: slopes };
});

/** The estimates from redraws of the noise. */
export function cloudOf(
  engine: Engine,
  { table, noise }: Problem,
  lambda: number,
  seed: number,
): Point[] {
  const redrawing = { resample: "noise", noise, draws: DRAWS, seed } as const;
  const { draws } = engine.refit({ ...table, model: ridge(lambda), ...redrawing }).coefficients;
  return draws.map(([first, second]) => [first, second]);
}

/** The expected squared distance from the estimate to the truth, and its spread by direction. */
export function errorOf(engine: Engine, { singular, at, noise }: Problem, lambda: number) {
  const split = engine.biasVariance({ ...singular, model: ridge(lambda), noise, at });
  // The engine averages over the two directions, and a squared distance sums over them.
  const [bias, variance] = [2 * Number(split.biasSquared), 2 * split.variance];
  return { bias, variance, total: bias + variance, deviations: split.variances.map(Math.sqrt) };
}

/** The rows with a target that is the truth's prediction, without noise. */
export const problemOf = memo((engine, setup: Setup, truth: Point) => {
  const { rows, noise } = designOf(engine, setup);
  const { scores } = engine.evaluate({ ...rows, loss: "squared", intercept: false }, truth);
  const { x1, x2 } = rows.columns;
  const names = { features: rows.features, target: "mean" };
  const table = { columns: { x1, x2, mean: scores }, ...names };
  const filter = filterOf(engine, table, GRID);

  // Along the singular directions it is a problem of two rows, whose predictions at the unit
  // vectors are the coefficients themselves.
  const [d1, d2] = filter.singularValues;
  const [b1, b2] = filter.directions.map(([v1, v2]) => v1 * truth[0] + v2 * truth[1]);
  const singular = { columns: { x1: [d1, 0], x2: [0, d2], mean: [d1 * b1, d2 * b2] }, ...names };
  return { table, noise, filter, singular, at: { x1: [1, 0], x2: [0, 1], mean: [b1, b2] } };
});

type Problem = ReturnType<typeof problemOf>;

/** All that stays as it is while the penalty is dragged. */
export const sweepOf = memo((engine, setup: Setup, truth: Point) => {
  const problem = problemOf(engine, setup, truth);
  const errors = GRID.map((lambda) => errorOf(engine, problem, lambda));
  const totals = errors.map(({ total }) => total);
  return {
    errors,
    plain: cloudOf(engine, problem, 0, setup.seed),
    plainError: errorOf(engine, problem, 0),
    bestLambda: Number(GRID[totals.indexOf(Math.min(...totals))].toPrecision(3)),
  };
});
