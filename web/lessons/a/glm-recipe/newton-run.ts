import {
  type Engine,
  memo,
  type NumericDataset,
  type Problem,
  type Run,
  type Step,
} from "../../../kit/index.ts";
import { linspace, type Point } from "../../../marks/index.ts";
import type { BasicFamily } from "../../shared/outcomes.tsx";

export const MOST_STEPS = 45;

const RECIPES = { gaussian: "house", binomial: "blobs", poisson: "visits" } as const;

/** Prices are divided by 100, so that the three families' scores are of one size. */
export const dataFor = memo((engine: Engine, family: BasicFamily, seed: number): NumericDataset => {
  const sample = engine.sample(RECIPES[family], { seed });
  if (family !== "gaussian") return sample;
  const { area, bedrooms, price } = sample.columns;
  const columns = { area: area.map((v) => v / 1000), bedrooms, price: price.map((v) => v / 100) };
  return { ...sample, columns };
});

export function problemFor(engine: Engine, family: BasicFamily, seed: number): Problem {
  return { ...dataFor(engine, family, seed), loss: "glm", family };
}

/** The same call for every family. It starts with both slopes at 0. */
export function solve(engine: Engine, problem: Problem, lineSearch: boolean, intercept = 0): Run {
  return engine.minimize(problem, {
    method: "newton",
    lineSearch,
    start: [intercept, 0, 0],
    tolerance: 1e-10,
    maxIterations: MOST_STEPS,
  });
}

/** A share of the full step that the solver tried. */
export interface Trial {
  at: Point;
  value: number;
}

export interface Stride {
  number: number;
  from: number[];
  to: number[];
  /** H^-1 times the gradient. */
  direction: number[];
  share: number;
  /** The change in J at each share of the full step, in units of the promised drop. */
  profile: Point[];
  /** J before the step. */
  value: number;
  /** From the full step down to the one taken. */
  trials: Trial[];
}

/** Below this share of J, a change in J is mostly rounding. */
const RESOLUTION = 1e-12;

/** Finer at first, where an exponential that overshoots turns sharply. */
const SHARES = [...linspace([0, 0.42], 15), ...linspace([0.5, 1.3], 11)];

/** One step of a run, and the loss along the line that it follows. */
export function strideOf(engine: Engine, problem: Problem, before: Step, after: Step): Stride {
  const [from, to, share] = [before.coefficients, after.coefficients, after.stepSize];
  const direction = from.map((value, j) => (value - to[j]) / share);
  // The quadratic model promises a drop of g.(H^-1 g) / 2.
  const promised = direction.reduce((sum, value, j) => sum + (value * before.gradient[j]) / 2, 0);
  const tryOut = (part: number): Trial => {
    const theta = from.map((value, j) => value - part * direction[j]);
    const { value } = engine.evaluate(problem, theta);
    return { at: [part, (value - before.value) / promised], value };
  };
  const isMeasurable = promised > RESOLUTION * before.value;
  const refused = [1, 1 / 2, 1 / 4, 1 / 8].filter((part) => part > share);
  const profile = isMeasurable ? SHARES.map((part) => tryOut(part).at) : [];
  const trials = isMeasurable ? [...refused, share].map(tryOut) : [];
  return { number: after.step, from, to, direction, share, profile, value: before.value, trials };
}
