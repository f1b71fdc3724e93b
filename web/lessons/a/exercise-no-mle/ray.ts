import { type Engine, memo, type Problem } from "../../../kit/index.ts";
import { type Range, zip } from "../../../marks/index.ts";

export const SCALE: Range = [0, 4];
export const WEIGHTS = { x: [-2.5, 7], y: [-1, 8.5] } as const;
/** Intercept first. */
const DIRECTION = [0, 1, 2];

export function onRay(c: number): number[] {
  return DIRECTION.map((entry) => c * entry);
}

export function fourPoints(engine: Engine, lambda: number): Problem {
  return { ...engine.sample("four"), loss: "logistic", lambda };
}

/** The objective at c, and its derivative by c. */
export function alongRay(
  engine: Engine,
  problem: Problem,
  c: number,
): { value: number; slope: number; scores: number[] } {
  const { value, gradient, scores } = engine.evaluate(problem, onRay(c));
  const slope = gradient.reduce((sum, entry, j) => sum + entry * DIRECTION[j], 0);
  return { value, slope, scores };
}

export const landscape = memo((engine: Engine, lambda: number) => {
  const problem = fourPoints(engine, lambda);
  const optimum = engine.optimum(problem);
  // The first row of a surface that runs across along the ray.
  const ray = engine.surface(problem, { x: SCALE, y: [0, 1], across: DIRECTION, size: 33 });
  return {
    problem,
    best: optimum.status === "converged" ? optimum : null,
    curve: zip(ray.xs, ray.values),
    surface: engine.surface(problem, { ...WEIGHTS, size: 36 }),
  };
});
