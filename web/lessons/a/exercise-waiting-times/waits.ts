import { type Engine, memo, type Problem } from "../../../kit/index.ts";
import { linspace, type Point, type Range } from "../../../marks/index.ts";

export const LINKS = ["canonical", "log"] as const;
export type WaitLink = (typeof LINKS)[number];

export const SEED = 2;
export const SPAN: Range = [0, 2];

const ENGINE_LINK = { canonical: "inverse", log: "log" } as const;

/** The engine's inverse link has the score 1 / mean, which is minus the natural parameter. */
const SIGN = { canonical: -1, log: 1 };

/** The engine's coefficients for the score line with these heights at the two ends. */
export function coefficientsOf(link: WaitLink, [first, last]: readonly number[]): number[] {
  return [first, (last - first) / SPAN[1]].map((value) => SIGN[link] * value);
}

/** An exponential wait is a gamma of shape 1. */
export const waits = memo((engine: Engine, link: WaitLink, seed: number) => {
  const data = engine.sample("waits", { seed });
  const problem: Problem = { ...data, loss: "glm", family: "gamma", link: ENGINE_LINK[link] };
  // The engine's loss is half the deviance. Its distance from -log p is the same for every model,
  // so measure it on the one that predicts a mean of 1.
  const { logDensities } = engine.density({ kind: "gamma", mean: 1 }, data.columns.y);
  const atMeanOne = engine.evaluate({ ...problem, loss: "glm", family: "gamma", link: "log" });
  const constant = -engine.summarize(logDensities).mean - atMeanOne.value;
  return { data, problem, constant, best: engine.optimum(problem) };
});

/** The stretch of x where the canonical score is not negative, if there is one. */
export function forbiddenSpan([first, last]: readonly number[]): Range | null {
  if (first < 0 && last < 0) return null;
  if (first >= 0 && last >= 0) return SPAN;
  const crossing = (SPAN[1] * first) / (first - last);
  return first < 0 ? [crossing, SPAN[1]] : [SPAN[0], crossing];
}

/** The mean wait, wherever there is one. */
export function meanCurve(engine: Engine, link: WaitLink, ends: readonly number[]): Point[] {
  const [intercept, slope] = coefficientsOf(link, ends);
  const scoreAt = (x: number): number => intercept + slope * x;
  const xs = linspace(SPAN, 121).filter((x) => link === "log" || scoreAt(x) > 1e-9);
  if (xs.length === 0) return [];
  const { means } = engine.respond(ENGINE_LINK[link], xs.map(scoreAt));
  return xs.map((x, i) => [x, means[i]]);
}

/** The gradient's norm at each step of one method. */
export function progress(
  engine: Engine,
  problem: Problem,
  method: "newton" | "fisher",
  start: number[],
): Point[] {
  const options = { method, start, lineSearch: true, tolerance: 1e-12, maxIterations: 14 };
  const { trace } = engine.minimize(problem, options);
  return trace.map(({ step, gradientNorm }) => [step, Math.max(gradientNorm, 1e-16)]);
}
