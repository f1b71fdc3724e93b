import {
  type Engine,
  memo,
  type NumericDataset,
  type Problem,
  type Run,
} from "../../../kit/index.ts";
import { linspace, type Point, zip } from "../../../marks/index.ts";
import { GLMS, type TargetName } from "./targets.ts";

export const ROWS = 60;
export const LAST_STEP = 60;

const REDRAWS = 24;
/** Enough that two classes are never close to separable. */
const REDRAWN_ROWS = 200;
/** How far a near copy strays from its feature, in standard deviations. */
const STRAY = 0.08;

export function problemOf(name: TargetName, data: NumericDataset): Problem {
  const { family, link } = GLMS[name];
  return { ...data, loss: "glm", family, link };
}

/** The loss of each of two observations, as the score varies. */
export const lossCurves = memo((engine: Engine, name: TargetName) => {
  const { family, link, scores, observed } = GLMS[name];
  const at = linspace(scores, 60);
  return observed.map((y) => zip(at, engine.loss({ loss: "glm", family, link }, at, y).losses));
});

export interface Descent {
  run: Run;
  best: ReturnType<Engine["optimum"]>;
  gaps: Point[];
  kappa: number;
}

/** Gradient descent from 0, at 1 / (the largest curvature at either end of the journey). */
export function descend(engine: Engine, problem: Problem): Descent {
  const best = engine.optimum(problem);
  const [atStart, atEnd] = [undefined, best.coefficients].map((theta) =>
    engine.spectrum(engine.evaluate(problem, theta).hessian),
  );
  const stepSize = Math.min(atStart.stepLimit, atEnd.stepLimit) / 2;
  const options = { stepSize, maxIterations: LAST_STEP, tolerance: 1e-12 };
  const run = engine.minimize(problem, { method: "gd", ...options });
  const gaps = run.trace.map(({ step, value }): Point => [step, Math.max(value - best.value, 0)]);
  return { run, best, gaps, kappa: atEnd.conditionNumber };
}

/** The table with a second feature: its first, plus these offsets. */
function withCopy(data: NumericDataset, offsets?: number[]): NumericDataset {
  const [feature] = data.features;
  const copy = data.columns[feature].map((value, i) => value + (offsets?.[i] ?? 0));
  return { ...data, columns: { ...data.columns, copy }, features: [feature, "copy"] };
}

/** Where the two weights of a duplicated feature end, from this start. */
export function settle(engine: Engine, name: TargetName, data: NumericDataset, from: Point): Point {
  const options = { method: "fisher", lineSearch: true, start: [0, ...from] } as const;
  const { coefficients } = engine.minimize(problemOf(name, withCopy(data)), options);
  return [coefficients[1], coefficients[2]];
}

/** The weights of a feature and of a near copy, fitted to each of many fresh samples. */
export const redrawnWeights = memo((engine: Engine, name: TargetName, seed: number) => {
  const { recipe, feature } = GLMS[name];
  return Array.from({ length: REDRAWS }, (_, stream): Point => {
    const sample = engine.sample(recipe, {
      n: REDRAWN_ROWS,
      seed: (seed * REDRAWS + stream) % 2 ** 32,
    });
    const data = engine.standardize({ ...sample, features: [feature] });
    const offsets = engine.draw(
      { kind: "gaussian", scale: STRAY },
      { n: REDRAWN_ROWS, seed, stream },
    );
    const { coefficients } = engine.optimum(problemOf(name, withCopy(data, offsets)));
    return [coefficients[1], coefficients[2]];
  });
});
