import { type Edits, type Engine, memo, type Problem, pointSet } from "../../../kit/index.ts";
import { linspace, type Point, type Range } from "../../../marks/index.ts";
import { rulerFor } from "../../shared/rescaled.tsx";

export const LINKS = ["canonical", "log"] as const;
export type WaitLink = (typeof LINKS)[number];

export const SEED = 2;
export const SPAN: Range = [0, 2];
const WAITS: Range = [0, 28];

const ENGINE_LINK = { canonical: "inverse", log: "log" } as const;

/** The engine's inverse link has the score 1 / mean, which is minus the natural parameter. */
const SIGN = { canonical: -1, log: 1 };

/** The engine's coefficients for the score line with these heights at the two ends. */
export function coefficientsOf(link: WaitLink, [first, last]: readonly number[]): number[] {
  return [first, (last - first) / SPAN[1]].map((value) => SIGN[link] * value);
}

/** The waits, with x brought within the span of the line. `unit` is 1 for the page's own sample. */
export const sampleOf = memo((engine: Engine, seed: number, edits: Edits) => {
  const source = pointSet(engine, "waits", { seed }, edits);
  const ruler = rulerFor(source.span(0, SPAN), SPAN);
  const longest = source.span(1, WAITS)[1];
  const x = source.table.columns.x.map(ruler.toPlot);
  const data = { ...source.table, columns: { x, y: source.targets } };
  return { source, ruler, data, longest, unit: longest / WAITS[1] };
});

/** An exponential wait is a gamma of shape 1. */
export const waits = memo((engine: Engine, link: WaitLink, seed: number, edits: Edits) => {
  const { data } = sampleOf(engine, seed, edits);
  const problem: Problem = { ...data, loss: "glm", family: "gamma", link: ENGINE_LINK[link] };
  // The engine's loss is half the deviance. Its distance from -log p is the same for every model,
  // so measure it on the one that predicts a mean of 1.
  const { logDensities } = engine.density({ kind: "gamma", mean: 1 }, data.columns.y);
  const atMeanOne = engine.evaluate({ ...problem, loss: "glm", family: "gamma", link: "log" });
  const constant = -engine.summarize(logDensities).mean - atMeanOne.value;
  return { problem, constant, best: engine.optimum(problem) };
});

/** A score in a chart for waits of unit size, moved to suit waits of this `unit`. */
export function scoreIn(unit: number, link: WaitLink, score: number): number {
  return link === "log" ? score + Math.log(unit) : score / unit;
}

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
