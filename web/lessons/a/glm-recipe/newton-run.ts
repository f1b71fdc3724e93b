import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type PointSet,
  type Problem,
  type Run,
  type Step,
} from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { withFewerFeatures } from "../../shared/fewer-features.ts";
import type { BasicFamily } from "../../shared/outcomes.tsx";

const MOST_STEPS = 45;

const SAMPLES = {
  gaussian: { recipe: "house", feature: "area" },
  binomial: { recipe: "blobs", feature: "x1" },
  poisson: { recipe: "visits", feature: "budget" },
} as const;

/** Simulated prices are divided by this, so that the three families' scores are of one size. */
const PRICE_UNIT = 100;

function inLargeUnits({ table: sample }: PointSet): NumericDataset {
  const { area, bedrooms, price } = sample.columns;
  const columns = {
    area: area.map((v) => v / 1000),
    bedrooms,
    price: price.map((v) => v / PRICE_UNIT),
  };
  return { ...sample, columns };
}

/** A simulated sample has two features. The reader's own points need only one. */
export const taskFor = memo((engine: Engine, family: BasicFamily, seed: number, edits: Edits) => {
  const { recipe, feature } = SAMPLES[family];
  const { asked, data } = withFewerFeatures(engine, recipe, { seed, features: [feature] }, edits);
  const isHouses = family === "gaussian" && !data.isOwn;
  const table = isHouses ? inLargeUnits(data) : data.table;
  const problem: Problem & NumericDataset = { ...table, loss: "glm", family };
  return { asked, points: data, problem, targetUnit: isHouses ? PRICE_UNIT : 1 };
});

/** The same call for every family. It starts with each slope at 0. */
export function solve(
  engine: Engine,
  problem: Problem & NumericDataset,
  lineSearch: boolean,
  intercept = 0,
): Run {
  return engine.minimize(problem, {
    method: "newton",
    lineSearch,
    start: [intercept, ...problem.features.map(() => 0)],
    tolerance: 1e-10,
    maxIterations: MOST_STEPS,
  });
}

/** One step of a run, and the loss along the line that it follows. */
export interface Stride {
  number: number;
  before: Step;
  /** H^-1 times the gradient. */
  direction: number[];
  /** Of the full step, as the solver took it. */
  share: number;
  /** The drop in J that Newton's parabola promises; 0 where that is mostly rounding. */
  promised: number;
  /** J at shares of the full step. */
  profile: Point[];
}

export const SHARES: Range = [0, 1.3];
/** Below this share of J, a change in J is mostly rounding. */
const RESOLUTION = 1e-12;
const SIDE = 7;

export function strideOf(engine: Engine, problem: Problem, before: Step, after: Step): Stride {
  const share = after.stepSize || 1;
  const direction = before.coefficients.map((value, j) => (value - after.coefficients[j]) / share);
  // The quadratic model promises a drop of g.(H^-1 g) / 2.
  const drop = direction.reduce((sum, value, j) => sum + (value * before.gradient[j]) / 2, 0);
  const promised = drop > RESOLUTION * before.value && Number.isFinite(drop) ? drop : 0;

  // Both sides of this lattice lie along the step, so its rows join up into one line.
  const shares = linspace(SHARES, SIDE * SIDE);
  const move = direction.map((value) => -value);
  const lattice = {
    x: [0, shares[SIDE - 1]],
    y: [0, shares[SIDE * (SIDE - 1)]],
    size: SIDE,
  } as const;
  const line = { origin: before.coefficients, across: move, up: move };
  const profile = promised
    ? zip(shares, engine.surface(problem, { ...lattice, ...line }).values)
    : [];
  // Where the exponential overflows, the loss is beyond any number.
  const drawable = profile.map(([at, loss]): Point => [at, Number.isNaN(loss) ? Infinity : loss]);
  return { number: after.step, before, direction, share, promised, profile: drawable };
}
