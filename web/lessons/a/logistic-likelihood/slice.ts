import { type Engine, memo, type Problem, type Step } from "../../../kit/index.ts";
import type { Point, Range } from "../../../marks/index.ts";
import { safeStep } from "../../shared/descent.ts";

export const SEED = 3;
export const LAST_STEP = 100;
/** Three of the four starts, end to end. */
export const OTHER_STARTS = [4.8, -2.5, -2.6, 4.2, 4.6, 4.9] as const;
export const PLANE: { x: Range; y: Range } = { x: [-3.5, 5.5], y: [-3.5, 5.5] };

/** The logistic loss over the two slopes. The intercept is held at its best value, as an offset. */
export const lossSlice = memo((engine: Engine, recipe: "blobs" | "four", seed: number) => {
  const data = engine.sample(recipe, { seed });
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
  return {
    data,
    problem,
    best,
    intercept,
    bottom: hasMinimum ? ([best.coefficients[1], best.coefficients[2]] as Point) : undefined,
    stepSize: safeStep(engine, problem),
    surface: engine.surface(problem, { ...PLANE, size: 40 }),
  };
});

export const descend = memo(
  (engine: Engine, recipe: "blobs" | "four", seed: number, start: Point): Step[] => {
    const { problem, stepSize } = lossSlice(engine, recipe, seed);
    const options = { start, stepSize, maxIterations: LAST_STEP, tolerance: 1e-300 };
    return engine.minimize(problem, { method: "gd", ...options }).trace;
  },
);
