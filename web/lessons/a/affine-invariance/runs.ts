import {
  type Engine,
  memo,
  type NumericDataset,
  type Problem,
  type Run,
} from "../../../kit/index.ts";
import { safeStep } from "../../shared/descent.ts";
import { descendNow, logStops } from "../../shared/long-descent.ts";

export const LAMBDA = 0.1;
export const STOPS = logStops(4);
/** These fit a frame. The rest of the descent follows in the background. */
const EARLY_STOPS = logStops(2);

/** The blobs, with x1 in a unit `stretch` times smaller. */
export function stretched(
  engine: Engine,
  seed: number,
  stretch: number,
  lambda = 0,
): Problem & NumericDataset {
  const { columns, target, features } = engine.sample("blobs", { seed });
  const x1 = columns.x1.map((x) => stretch * x);
  return { columns: { ...columns, x1 }, target, features, loss: "logistic", lambda };
}

/** A fixed number of steps, since a tolerance on the gradient would depend on the units. */
export function newtonRun(engine: Engine, problem: Problem): Run {
  const options = { lineSearch: false, tolerance: 0, maxIterations: 8 };
  return engine.minimize(problem, { method: "newton", ...options });
}

export const race = memo((engine: Engine, seed: number, stretch: number, lambda: number) => {
  const problem = stretched(engine, seed, stretch, lambda);
  const descent = { problem, stepSize: safeStep(engine, problem) };
  const best = engine.optimum(problem);
  return {
    problem,
    descent,
    best,
    newton: newtonRun(engine, problem).trace,
    early: descendNow(engine, descent, EARLY_STOPS),
    kappa: engine.spectrum(engine.evaluate(problem, best.coefficients).hessian).conditionNumber,
  };
});

/** The loss over (stretch * theta1, theta2), at the best intercept. */
export const valley = memo((engine: Engine, seed: number, stretch: number, lambda: number) => {
  const problem = stretched(engine, seed, stretch, lambda);
  const [intercept] = engine.optimum(problem).coefficients;
  const plane = { origin: [intercept, 0, 0], across: [0, 1 / stretch, 0], up: [0, 0, 1] };
  return engine.surface(problem, { x: [-0.6, 6], y: [-0.5, 2.7], size: 44, ...plane });
});

/** The largest difference between two Newton runs' probabilities, over all examples and steps. */
export function disagreement(engine: Engine, ...pair: [Problem, Problem]): number {
  const [first, second] = pair.map((problem) =>
    newtonRun(engine, problem).trace.map(
      ({ coefficients }) =>
        engine.respond("logit", engine.evaluate(problem, coefficients).scores).means,
    ),
  );
  // A run that meets a gradient of exactly 0 ends early, and stays where it is.
  const gaps = first.map((means, k) => {
    return engine.compare(means, second[Math.min(k, second.length - 1)]).largestError;
  });
  return Math.max(...gaps);
}
