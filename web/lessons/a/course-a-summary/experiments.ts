import {
  atStep,
  type Engine,
  memo,
  type NumericDataset,
  type Problem,
} from "../../../kit/index.ts";
import { linspace, type Point, zip } from "../../../marks/index.ts";
import { exampleAt, GLMS, type TargetName } from "./targets.ts";

export const LAST_STEP = 60;

const ROWS = 60;
const REDRAWS = 24;
/** Enough that two classes are never close to separable. */
const REDRAWN_ROWS = 200;
/** How far a near copy strays from its feature, in standard deviations. */
const STRAY = 0.08;

export function problemOf(name: TargetName, data: NumericDataset): Problem {
  const { family, link } = GLMS[name];
  return { ...data, loss: "glm", family, link };
}

function meanAt(engine: Engine, name: TargetName, coefficients: number[], x: number[]) {
  const rule = { kind: "mean", link: GLMS[name].link, coefficients } as const;
  return engine.predict({ features: ["x"], rule }, { x });
}

/** The predicted mean against the raw feature. */
function curveOf(engine: Engine, name: TargetName, coefficients: number[]): Point[] {
  const xs = linspace(GLMS[name].x, 45);
  return zip(xs, meanAt(engine, name, coefficients, xs).values);
}

/** Gradient descent from 0, at 1 / (the largest curvature at either end of the journey). */
function descend(engine: Engine, problem: Problem) {
  const best = engine.optimum(problem);
  const [atStart, atEnd] = [undefined, best.coefficients].map((theta) =>
    engine.spectrum(engine.evaluate(problem, theta).hessian),
  );
  const stepSize = Math.min(atStart.stepLimit, atEnd.stepLimit) / 2;
  const options = { stepSize, maxIterations: LAST_STEP, tolerance: 1e-12 };
  const { trace } = engine.minimize(problem, { method: "gd", ...options });
  const gaps = trace.map(({ step, value }): Point => [step, Math.max(value - best.value, 0)]);
  return { trace, best, gaps, kappa: atEnd.conditionNumber };
}

/** A target's sample, with its descent on the raw feature and on the standardized one. */
export const fitted = memo((engine: Engine, name: TargetName, seed: number) => {
  const { recipe, feature } = GLMS[name];
  const table = { ...engine.sample(recipe, { n: ROWS, seed }), features: [feature] };
  const { scaling, ...standardized } = engine.standardize(table);
  const raw = descend(engine, problemOf(name, table));
  return {
    ...{ table, standardized, scaling, raw },
    scaled: descend(engine, problemOf(name, standardized)),
    points: zip(table.columns[feature], table.columns[table.target]),
    curve: curveOf(engine, name, raw.best.coefficients),
  };
});

/** Idea 1: the noise around the best fit at one example, and that example's loss at every score. */
const noiseAt = memo((engine: Engine, name: TargetName, seed: number, place: Point) => {
  const glm = GLMS[name];
  const [x, y] = exampleAt(glm, place);
  const { coefficients } = fitted(engine, name, seed).raw.best;
  const { values, scores } = meanAt(engine, name, coefficients, [x]);
  const grid = linspace(glm.scores, 60);
  const loss = { loss: "glm", family: glm.family, link: glm.link } as const;
  const [paid, ...losses] = engine.loss(loss, [scores[0], ...grid], y).losses;
  return {
    example: [x, y] as Point,
    densities: engine.density(glm.noise(values[0]), glm.outcomes).densities,
    losses: zip(grid, losses),
    paid: [scores[0], paid] as Point,
  };
});

/** Ideas 2 and 4: both runs after some steps, with the errors and slopes of the standardized one. */
const runsAt = memo((engine: Engine, name: TargetName, seed: number, step: number) => {
  const { table, scaling, raw, scaled, points } = fitted(engine, name, seed);
  const theta = engine.unstandardize(atStep(scaled.trace, step).coefficients, scaling);
  const { scores, slopes } = engine.evaluate(problemOf(name, table), theta);
  const { means } = engine.respond(GLMS[name].link, scores);
  return {
    theta,
    curve: curveOf(engine, name, theta),
    rawCurve: curveOf(engine, name, atStep(raw.trace, step).coefficients),
    feet: points.map(([x], i): Point => [x, means[i]]),
    slopes: points.map(([, y], i): Point => [means[i] - y, slopes[i]]),
  };
});

type Scaling = ReturnType<Engine["standardize"]>["scaling"];

/** The table with a second feature: its first, plus these offsets. */
function withCopy(data: NumericDataset, offsets?: number[]): NumericDataset {
  const [feature] = data.features;
  const copy = data.columns[feature].map((value, i) => value + (offsets?.[i] ?? 0));
  return { ...data, columns: { ...data.columns, copy }, features: [feature, "copy"] };
}

/** The weights of a standardized feature and its copy, and their curve where the two agree. */
function twinFit(engine: Engine, name: TargetName, coefficients: number[], scaling: Scaling) {
  const [intercept, own, copy] = coefficients;
  const merged = engine.unstandardize([intercept, own + copy], scaling);
  return { weights: [own, copy] as Point, curve: curveOf(engine, name, merged) };
}

/** Idea 3: where the solver ends when the feature is duplicated, from this start. */
export const settle = memo((engine: Engine, name: TargetName, seed: number, from: Point) => {
  const { standardized, scaling } = fitted(engine, name, seed);
  const options = { method: "fisher", lineSearch: true, start: [0, ...from] } as const;
  const { coefficients } = engine.minimize(problemOf(name, withCopy(standardized)), options);
  return twinFit(engine, name, coefficients, scaling);
});

/** Idea 5: a feature and a near copy, fitted to each of many fresh samples. */
export const refits = memo((engine: Engine, name: TargetName, seed: number) => {
  const { recipe, feature } = GLMS[name];
  const n = REDRAWN_ROWS;
  return Array.from({ length: REDRAWS }, (_, stream) => {
    const sample = engine.sample(recipe, { n, seed: (seed * REDRAWS + stream) % 2 ** 32 });
    const { scaling, ...data } = engine.standardize({ ...sample, features: [feature] });
    const offsets = engine.draw({ kind: "gaussian", scale: STRAY }, { n, seed, stream });
    const { coefficients } = engine.optimum(problemOf(name, withCopy(data, offsets)));
    return twinFit(engine, name, coefficients, scaling);
  });
});

export interface Setup {
  target: TargetName;
  seed: number;
  /** The reader's example, as shares of the chart's width and height. */
  example: Point;
  /** The first weights of a feature and its copy, in units of the target's `weight`. */
  start: Point;
  step: number;
}

/** All five experiments on one kind of target. */
export function experiments(engine: Engine, { target, seed, example, start, step }: Setup) {
  const glm = GLMS[target];
  const from: Point = [start[0] * glm.weight, start[1] * glm.weight];
  return {
    ...fitted(engine, target, seed),
    ...{ glm, from, step },
    noise: noiseAt(engine, target, seed, example),
    now: runsAt(engine, target, seed, Math.min(step, LAST_STEP)),
    mine: settle(engine, target, seed, from),
    fromZero: settle(engine, target, seed, [0, 0]),
    refits: refits(engine, target, seed),
  };
}

export type Experiments = ReturnType<typeof experiments>;
