import {
  around,
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type Plane,
  type Problem,
  pointSet,
  type Run,
} from "../../../kit/index.ts";
import { safeStep } from "../../shared/descent.ts";
import { descendNow, logStops } from "../../shared/long-descent.ts";

export const LAMBDA = 0.1;
export const STOPS = logStops(4);
/** These fit a frame. The rest of the descent follows in the background. */
const EARLY_STOPS = logStops(2);

export interface Sample {
  seed: number;
  edits: Edits;
}

export const pointsOf = memo((engine: Engine, { seed, edits }: Sample) =>
  pointSet(engine, "blobs", { seed }, edits),
);

/** The points, with x1 in a unit `stretch` times smaller. */
export function stretched(
  engine: Engine,
  sample: Sample,
  stretch: number,
  lambda = 0,
): Problem & NumericDataset {
  const { columns, target, features } = pointsOf(engine, sample).table;
  const x1 = columns.x1.map((x) => stretch * x);
  return { columns: { ...columns, x1 }, target, features, loss: "logistic", lambda };
}

/** A fixed number of steps, since a tolerance on the gradient would depend on the units. */
export function newtonRun(engine: Engine, problem: Problem): Run {
  const options = { lineSearch: false, tolerance: 0, maxIterations: 8 };
  return engine.minimize(problem, { method: "newton", ...options });
}

export const race = memo((engine: Engine, sample: Sample, stretch: number, lambda: number) => {
  const problem = stretched(engine, sample, stretch, lambda);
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

/** The weights at c = 1: room for the way from zero to where Newton's method ends. */
export function planeOf(engine: Engine, sample: Sample): Plane {
  if (!pointsOf(engine, sample).isOwn) return { x: [-0.4, 2.4], y: [-0.3, 2.5] };
  const { newton } = race(engine, sample, 1, 0);
  const [x, y] = newton[newton.length - 1].coefficients
    .slice(1)
    .map((weight) => around([Math.min(1.4 * weight, 0), Math.max(1.4 * weight, 0)]));
  return { x, y };
}

/** The loss over (stretch * theta1, theta2), with the best score at the mean of the points. */
export const valley = memo((engine: Engine, sample: Sample, stretch: number, lambda: number) => {
  const problem = stretched(engine, sample, stretch, lambda);
  const [b, w1, w2] = engine.optimum(problem).coefficients;
  const [m1, m2] = problem.features.map((name) => engine.summarize(problem.columns[name]).mean);
  const slice = {
    origin: [b + w1 * m1 + w2 * m2, 0, 0],
    across: [-m1 / stretch, 1 / stretch, 0],
    up: [-m2, 0, 1],
  };
  // Squeezing brings more of the valley into view.
  const { x, y } = planeOf(engine, sample);
  return engine.surface(problem, { x: [2.5 * x[0], 2.5 * x[1]], y: around(y), size: 44, ...slice });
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
