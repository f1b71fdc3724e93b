import { atStep, type Engine, memo } from "../../../kit/index.ts";
import type { Point } from "../../../marks/index.ts";

/** A move is the row of one example, or this for all three together. */
export const BATCH = 3;
const BATCH_STEPS = 60;

export const trio = memo((engine: Engine) => {
  const problem = { ...engine.sample("trio"), loss: "squared" } as const;
  const [intercept, slope] = engine.optimum(problem).coefficients;
  return { problem, best: [intercept, slope] as Point };
});

/** Where one move takes theta. */
export function update(engine: Engine, theta: Point, move: number, stepSize: number): Point {
  const how =
    move === BATCH ? ({ method: "gd" } as const) : ({ method: "sgd", order: [move] } as const);
  const options = { ...how, start: theta, stepSize, maxIterations: 1 };
  const [intercept, slope] = engine.minimize(trio(engine).problem, options).coefficients;
  return [intercept, slope];
}

/** The reader's moves, then batch steps for the transport to play. */
export const walk = memo(
  (engine: Engine, start: Point, chosen: readonly number[], stepSize: number) => {
    const moves = [...chosen, ...new Array<number>(BATCH_STEPS).fill(BATCH)];
    const path = [start];
    for (const move of chosen) path.push(update(engine, path[path.length - 1], move, stepSize));
    const rest = { start: path[path.length - 1], stepSize, maxIterations: BATCH_STEPS };
    const { trace } = engine.minimize(trio(engine).problem, { method: "gd", ...rest });
    for (let step = 1; step <= BATCH_STEPS; step++) {
      const [intercept, slope] = atStep(trace, step).coefficients;
      path.push([intercept, slope]);
    }
    return { moves, path };
  },
);
