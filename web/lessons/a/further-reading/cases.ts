import { type Edits, type Engine, pointSet } from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { logistic, METHODS, rowsOf, type Work } from "./works.ts";

export const SEED = 5;
export const START: Point = [3, -1];
export const WEIGHTS = { x: [-4.5, 4.5], y: [-2, 9] } as const;

const SIZES: Range = [-0.5, 6.5];
/** The feature as the model sees it, from one side of the chart to the other. */
const REACH = 3.5;
const CURVE_POINTS = 57;

/** The cases, and a table with their feature centred, scaled and turned so that the slope is positive. */
export function casesOf(engine: Engine, seed: number, edits: Edits) {
  const data = pointSet(engine, "tumour", { n: 30, seed }, edits);
  const axis = data.span(0, SIZES);
  const isFalling = data.isOwn && engine.moments(data.points).covariance[0][1] < 0;
  const reach = isFalling ? -REACH : REACH;
  const x = data.points.map(([size]) => reach * ((2 * (size - axis[0])) / (axis[1] - axis[0]) - 1));
  return { data, axis, reach, table: { ...data.table, columns: { x, y: data.targets } } };
}

/** What one work makes of the cases, as curves and on the map of the loss. */
export function readingOf(
  engine: Engine,
  cases: ReturnType<typeof casesOf>,
  work: Work,
  start: Point,
) {
  const { axis, reach, table } = cases;
  const family = METHODS[work](engine, table, start);
  const problem = logistic(family.kept ? rowsOf(table, family.kept) : table);
  const best = engine.optimum(logistic(table));
  const [sizes, features] = [axis, [-reach, reach] as const].map((ends) =>
    linspace(ends, CURVE_POINTS),
  );

  function curveOf([intercept, slope]: number[]): Point[] {
    const scores = features.map((x) => intercept + slope * x);
    return zip(sizes, engine.respond("logit", scores).means);
  }

  return {
    ...family,
    curves: family.fits.map(curveOf),
    report: best,
    surface: engine.surface(problem, { ...WEIGHTS, size: 24 }),
    best: best.status === "converged" && !family.kept ? best : null,
    slopeSpread: family.fits.length
      ? engine.summarize(family.fits.map((fit) => fit[1])).deviation
      : null,
  };
}

export type Reading = ReturnType<typeof readingOf>;
