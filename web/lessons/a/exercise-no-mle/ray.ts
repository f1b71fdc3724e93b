import { type Edits, type Engine, memo, type Problem, pointSet } from "../../../kit/index.ts";
import { along, type Point, type Range, zip } from "../../../marks/index.ts";
import { rescaled } from "../../shared/rescaled.tsx";

export const SCALE: Range = [0, 4];
const PLANE = { x: [-2.3, 3.2], y: [-2.75, 2.75] } as const;
/** Intercept first. */
const DIRECTION = [0, 1, 2];
/** Of the last two entries of any direction, so that c means the same for all. */
export const SQUARED_LENGTH = 5;

export function onRay(c: number, direction = DIRECTION): number[] {
  return direction.map((entry) => c * entry);
}

export function fourPoints(engine: Engine, lambda: number): Problem {
  return { ...engine.sample("four"), loss: "logistic", lambda };
}

/** The objective at c, and its derivative by c. */
export function alongRay(
  engine: Engine,
  problem: Problem,
  c: number,
  direction = DIRECTION,
): { value: number; slope: number; scores: number[] } {
  const { value, gradient, scores } = engine.evaluate(problem, onRay(c, direction));
  const slope = gradient.reduce((sum, entry, j) => sum + entry * direction[j], 0);
  return { value, slope, scores };
}

/** For the reader's points: one that separates them if any does, and otherwise the best fit's. */
function directionFor(engine: Engine, problem: Problem): number[] {
  const { columns, features, target } = problem;
  const found =
    engine.mistakeBound({ columns, features, target }).direction ??
    engine.optimum({ ...problem, lambda: 0 }).coefficients;
  const length = Math.hypot(found[1], found[2]);
  return length > 1e-9 ? onRay(Math.sqrt(SQUARED_LENGTH) / length, found) : DIRECTION;
}

export const landscape = memo((engine: Engine, lambda: number, edits: Edits) => {
  const data = rescaled(pointSet(engine, "four", {}, edits), PLANE);
  const problem: Problem = { ...data.table, loss: "logistic", lambda };
  const direction = data.isOwn ? directionFor(engine, problem) : DIRECTION;
  const [bias, w1, w2] = direction;
  const heading: Point = [w1, w2];
  const [x, y] = along([0.25, -0.25], heading, 2).map((at): Range => [at - 4.75, at + 4.75]);
  // The intercept tilts with the weights, so that the plane of the contours holds the ray.
  const across = [(bias * w1) / SQUARED_LENGTH, 1, 0];
  const up = [(bias * w2) / SQUARED_LENGTH, 0, 1];
  const optimum = engine.optimum(problem);
  // The first row of a surface that runs across along the ray.
  const ray = engine.surface(problem, { x: SCALE, y: [0, 1], across: direction, size: 33 });
  return {
    ...{ data, problem, direction, heading },
    weights: { x, y },
    best: optimum.status === "converged" ? optimum : null,
    curve: zip(ray.xs, ray.values),
    surface: engine.surface(problem, { x, y, across, up, size: data.isOwn ? 24 : 36 }),
  };
});
