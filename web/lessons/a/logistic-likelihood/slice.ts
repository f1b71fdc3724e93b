import {
  type Edits,
  type Engine,
  memo,
  type Plane,
  type Problem,
  pointSet,
  type Step,
} from "../../../kit/index.ts";
import { clamp, type Point, type Range } from "../../../marks/index.ts";
import { safeStep } from "../../shared/descent.ts";
import { rescaled } from "../../shared/rescaled.tsx";
import { spreadOut } from "../../shared/spread-out.ts";

export const SEED = 3;
export const LAST_STEP = 100;
/** Three of the four starts, end to end. */
export const OTHER_STARTS = [4.8, -2.5, -2.6, 4.2, 4.6, 4.9] as const;
const INPUTS: Plane = { x: [-4, 4], y: [-4, 4] };
const WEIGHTS: Range = [-3.5, 5.5];
/** The map of a larger sample takes too long to follow a drag. */
export const MOST_DRAGGED = 40;

export interface Setting {
  recipe: "blobs" | "four";
  seed: number;
  edits: Edits;
}

/** The usual map, or one about zero that doubles until it holds the minimum. */
function planeFor(bottom: Point | undefined, isOwn: boolean): Plane {
  const isInside = (bottom ?? []).every((weight) => weight === clamp(weight, WEIGHTS));
  if (isInside && !isOwn) return { x: WEIGHTS, y: WEIGHTS };
  const farthest = 1.2 * Math.max(0, ...(bottom ?? []).map(Math.abs));
  const reach = 5 * 2 ** clamp(Math.ceil(Math.log2(farthest / 5)), [0, 6]);
  return { x: [-reach, reach], y: [-reach, reach] };
}

/** The logistic loss over the two slopes. The intercept is held at its best value, as an offset. */
export const lossSlice = memo((engine: Engine, { recipe, seed, edits }: Setting) => {
  const points = rescaled(spreadOut(pointSet(engine, recipe, { seed }, edits)), INPUTS);
  const data = points.table;
  const best = engine.optimum({ ...data, loss: "logistic" });
  const hasMinimum = best.status === "converged";
  const intercept = hasMinimum ? best.coefficients[0] : 0;
  const problem: Problem = {
    ...data,
    columns: { ...data.columns, held: data.columns.y.map(() => intercept) },
    loss: "logistic",
    intercept: false,
    offset: "held",
  };
  const bottom: Point | undefined = hasMinimum
    ? [best.coefficients[1], best.coefficients[2]]
    : undefined;
  const plane = planeFor(bottom, points.isOwn);
  return {
    ...{ points, data, problem, best, intercept, bottom, plane },
    stepSize: safeStep(engine, problem),
    surface: engine.surface(problem, { ...plane, size: 40 }),
  };
});

export const descend = memo((engine: Engine, setting: Setting, start: Point): Step[] => {
  const { problem, stepSize } = lossSlice(engine, setting);
  const options = { start, stepSize, maxIterations: LAST_STEP, tolerance: 1e-300 };
  return engine.minimize(problem, { method: "gd", ...options }).trace;
});
