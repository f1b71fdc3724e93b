import {
  atStep,
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type Problem,
  pointSet,
} from "../../../kit/index.ts";
import { linspace, type Point, zip } from "../../../marks/index.ts";
import { suited } from "./own-target.ts";
import { exampleAt, GLMS, type Target, type TargetName } from "./targets.ts";

export const LAST_STEP = 60;

const ROWS = 60;
const REDRAWS = 24;
/** Enough that two classes are never close to separable. */
const REDRAWN_ROWS = 200;
/** How far a near copy strays from its feature, in standard deviations. */
const STRAY = 0.08;

/** Which points: a target's sample, or the reader's own in its place. */
export interface Source {
  name: TargetName;
  seed: number;
  edits: Edits;
}

export function problemOf(name: TargetName, data: NumericDataset): Problem {
  const { family, link } = GLMS[name];
  return { ...data, loss: "glm", family, link };
}

function meanAt(engine: Engine, glm: Target, coefficients: number[], x: number[]) {
  const rule = { kind: "mean", link: glm.link, coefficients } as const;
  return engine.predict({ features: ["x"], rule }, { x });
}

/** The predicted mean against the raw feature. */
function curveOf(engine: Engine, glm: Target, coefficients: number[]): Point[] {
  const xs = linspace(glm.x, 45);
  return zip(xs, meanAt(engine, glm, coefficients, xs).values);
}

/** Gradient descent from a flat curve, at 1 / (the largest curvature at either end of the journey). */
function descend(engine: Engine, problem: Problem, intercept: number) {
  const start = [intercept, 0];
  const best = engine.optimum(problem);
  const [atStart, atEnd] = [start, best.coefficients].map((theta) =>
    engine.spectrum(engine.evaluate(problem, theta).hessian),
  );
  const stepSize = Math.min(atStart.stepLimit, atEnd.stepLimit) / 2;
  const options = { start, stepSize, maxIterations: LAST_STEP, tolerance: 1e-12 };
  const { trace } = engine.minimize(problem, { method: "gd", ...options });
  const gaps = trace.map(({ step, value }): Point => [step, Math.max(value - best.value, 0)]);
  return { trace, best, gaps, kappa: atEnd.conditionNumber };
}

/** A target's sample, with its descent on the raw feature and on the standardized one. */
export const fitted = memo((engine: Engine, { name, seed, edits }: Source) => {
  const { recipe, feature } = GLMS[name];
  const data = pointSet(engine, recipe, { n: ROWS, seed, features: [feature] }, edits);
  const { table } = data;
  const { scaling, ...standardized } = engine.standardize(table);
  // The reader's targets may be so far from 0 that a run would be spent on reaching their level.
  const flat = problemOf(name, { ...table, features: [] });
  const level = data.isOwn ? engine.optimum(flat).coefficients[0] : 0;
  const [raw, scaled] = [table, standardized].map((each) =>
    descend(engine, problemOf(name, each), level),
  );
  const { scores } = engine.evaluate(problemOf(name, table), raw.best.coefficients);
  const weight = scaled.best.coefficients[1];
  const glm = data.isOwn ? suited(engine, GLMS[name], data, { scores, weight }) : GLMS[name];
  return {
    ...{ glm, data, table, standardized, scaling, level, raw, scaled },
    points: data.points,
    curve: curveOf(engine, glm, raw.best.coefficients),
  };
});

/** Idea 1: the noise around the best fit at one example, and that example's loss at every score. */
const noiseAt = memo((engine: Engine, source: Source, place: Point) => {
  const { glm, raw } = fitted(engine, source);
  const [x, y] = exampleAt(glm, place);
  const { coefficients } = raw.best;
  const { values, scores } = meanAt(engine, glm, coefficients, [x]);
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
const runsAt = memo((engine: Engine, source: Source, step: number) => {
  const { name } = source;
  const { glm, table, scaling, raw, scaled, points } = fitted(engine, source);
  const theta = engine.unstandardize(atStep(scaled.trace, step).coefficients, scaling);
  const { scores, slopes } = engine.evaluate(problemOf(name, table), theta);
  const { means } = engine.respond(GLMS[name].link, scores);
  return {
    theta,
    curve: curveOf(engine, glm, theta),
    rawCurve: curveOf(engine, glm, atStep(raw.trace, step).coefficients),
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
function twinFit(engine: Engine, glm: Target, coefficients: number[], scaling: Scaling) {
  const [intercept, own, copy] = coefficients;
  const merged = engine.unstandardize([intercept, own + copy], scaling);
  return { weights: [own, copy] as Point, curve: curveOf(engine, glm, merged) };
}

/** Idea 3: where the solver ends when the feature is duplicated, from this start. */
export const settle = memo((engine: Engine, source: Source, from: Point) => {
  const { name } = source;
  const { glm, standardized, scaling, level } = fitted(engine, source);
  const options = { method: "fisher", lineSearch: true, start: [level, ...from] } as const;
  const { coefficients } = engine.minimize(problemOf(name, withCopy(standardized)), options);
  return twinFit(engine, glm, coefficients, scaling);
});

/** Fresh rows; or the reader's own under random weights, which is the Bayesian bootstrap. */
function redrawn(engine: Engine, source: Source, stream: number): NumericDataset {
  const { seed } = source;
  const { glm, data } = fitted(engine, source);
  if (!data.isOwn) {
    const draw = { n: REDRAWN_ROWS, seed: (seed * REDRAWS + stream) % 2 ** 32 };
    return { ...engine.sample(glm.recipe, draw), features: [glm.feature] };
  }
  const draw = { n: data.points.length, seed, stream: REDRAWS + stream };
  const share = engine.draw({ kind: "gamma", mean: 1 }, draw);
  return { ...data.table, columns: { ...data.table.columns, share } };
}

/** Idea 5: a feature and a near copy, fitted to each of many samples. */
export const refits = memo((engine: Engine, source: Source) =>
  Array.from({ length: REDRAWS }, (_, stream) => {
    const { scaling, ...data } = engine.standardize(redrawn(engine, source, stream));
    const draw = { n: data.columns[data.target].length, seed: source.seed, stream };
    const offsets = engine.draw({ kind: "gaussian", scale: STRAY }, draw);
    const problem = problemOf(source.name, withCopy(data, offsets));
    const weights = "share" in data.columns ? "share" : null;
    const { coefficients } = engine.optimum({ ...problem, weights });
    return twinFit(engine, fitted(engine, source).glm, coefficients, scaling);
  }),
);

export interface Setup {
  target: TargetName;
  seed: number;
  edits: Edits;
  /** The reader's example, as shares of the chart's width and height. */
  example: Point;
  /** The first weights of a feature and its copy, in units of the target's `weight`. */
  start: Point;
  step: number;
}

/** All five experiments on one kind of target. */
export function experiments(engine: Engine, setup: Setup) {
  const { target, seed, edits, example, start, step } = setup;
  const source = { name: target, seed, edits };
  const { glm } = fitted(engine, source);
  const from: Point = [start[0] * glm.weight, start[1] * glm.weight];
  return {
    ...fitted(engine, source),
    ...{ from, step },
    noise: noiseAt(engine, source, example),
    now: runsAt(engine, source, Math.min(step, LAST_STEP)),
    mine: settle(engine, source, from),
    fromZero: settle(engine, source, [0, 0]),
    refits: refits(engine, source),
  };
}

export type Experiments = ReturnType<typeof experiments>;
