import {
  type Distribution,
  type Edits,
  type Engine,
  type Loss,
  memo,
  type NumericDataset,
  type Plane,
  pointSet,
} from "../../../kit/index.ts";
import { clamp, linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { carried } from "../../shared/stretched.ts";

export const ROBUST = ["laplace", "huber", "student"] as const;
export const NOISES = ["gaussian", ...ROBUST] as const;
export type Noise = (typeof NOISES)[number];

const USUAL: Plane = { x: [0, 1.1], y: [-8.5, 7.5] };
/** The middle of the outliers as the recipe draws them. */
export const CLUSTER: Point = [0.95, -5.15];
/** In units of sigma. */
export const RESIDUALS: Range = [-27, 13];

/** The deviation of the recipe's noise. */
const SIGMA = 0.5;
export const HUBER_DELTA = 1.345;
const [delta, df] = [HUBER_DELTA, 4];

/** Each noise model as a fit, and at unit scale as a loss and a density. */
const MODELS = {
  gaussian: { model: { kind: "ols" }, loss: { loss: "squared" }, density: { kind: "gaussian" } },
  laplace: { model: { kind: "lad" }, loss: { loss: "absolute" }, density: { kind: "laplace" } },
  huber: {
    model: { kind: "huber", delta },
    loss: { loss: "huber", delta },
    density: { kind: "huber", delta },
  },
  student: {
    model: { kind: "student-t", df },
    loss: { loss: "student-t", df, scale: 1 },
    density: { kind: "student-t", df },
  },
} as const satisfies Record<Noise, { model: object; loss: Loss; density: Distribution }>;

/**
 * The good points, with the line and the scale of their noise. For the reader's own points, both
 * are estimated, and the chart leaves room under them for outliers.
 */
export const goodPoints = memo((engine: Engine, seed: number, edits: Edits) => {
  const data = pointSet(engine, "line", { seed }, edits);
  if (data.truth) return { data, plane: USUAL, line: data.truth, sigma: SIGMA };
  const { x, y } = data.plane(USUAL);
  const height = y[1] - y[0];
  const plane: Plane = { x, y: [y[0] - 0.7 * height, y[1]] };
  const { coefficients, scale } = engine.fit({ ...data.table, model: { kind: "huber", delta } });
  // Points exactly on a line have no scale of their own.
  return { data, plane, line: coefficients, sigma: Math.max(scale ?? 0, height / 1000) };
});

type Good = ReturnType<typeof goodPoints>;

/** Where the outliers stand at first, on this chart. */
export function clusterIn({ x, y }: Plane): Point {
  return [carried(CLUSTER[0], USUAL.x, x), carried(CLUSTER[1], USUAL.y, y)];
}

/** Far enough inside the chart for the whole cluster to show. */
export function keptIn({ x, y }: Plane, cluster: Point): Point {
  const inner = (axis: Range): Range => [carried(0.06, [0, 1], axis), carried(0.94, [0, 1], axis)];
  return [clamp(cluster[0], inner(x)), clamp(cluster[1], inner(y))];
}

/** The good points, then `count` outliers around `cluster`. */
export function spoiltLine(
  engine: Engine,
  seed: number,
  edits: Edits,
  count: number,
  cluster: Point,
) {
  const good = goodPoints(engine, seed, edits);
  const drawn = engine.sample("line", { seed, extra: count }).columns;
  const home = clusterIn(good.plane);
  const [x, y] = (["x", "y"] as const).map((axis, j) => {
    const outliers = drawn[axis].slice(drawn[axis].length - count);
    const placed = (at: number) =>
      carried(at, USUAL[axis], good.plane[axis]) + cluster[j] - home[j];
    return [...good.data.table.columns[axis], ...outliers.map(placed)];
  });
  return { ...good, table: { ...good.data.table, columns: { x, y } } };
}

type Spoilt = Good & { table: NumericDataset };

export function fitUnder(engine: Engine, noise: Noise, { table, sigma }: Spoilt) {
  const { model } = MODELS[noise];
  const needsScale = model.kind === "huber" || model.kind === "student-t";
  return engine.fit({ ...table, model: needsScale ? { ...model, scale: sigma } : model });
}

export function residualsInSigmas(
  engine: Engine,
  { table, sigma }: Spoilt,
  line: number[],
): number[] {
  const { slopes } = engine.evaluate({ ...table, loss: "squared" }, line);
  return slopes.map((slope) => -slope / sigma);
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

/** What the move from their own line to another costs the good points, and saves the outliers. */
export function priceOfTilt(engine: Engine, spoilt: Spoilt, line: number[]) {
  const goodCount = spoilt.data.points.length;
  const [level, tilted] = [spoilt.line, line].map((coefficients) => {
    const residuals = residualsInSigmas(engine, spoilt, coefficients);
    return { good: residuals.slice(0, goodCount), bad: residuals.slice(goodCount) };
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
