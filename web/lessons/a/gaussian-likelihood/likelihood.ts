import { type Engine, memo } from "../../../kit/index.ts";
import { linspace, logspace, type Point, type Range, zip } from "../../../marks/index.ts";

export const SIGMAS: Range = [0.1, 1.5];

export const HOUSE_SIGMAS: Range = [20, 100];
export const HOUSE_RESIDUALS: Range = [-150, 150];

/** l = the sum of log p(r) over the residuals. */
export function logLikelihood(engine: Engine, residuals: number[], sigma: number): number {
  const { logDensities } = engine.density({ kind: "gaussian", scale: sigma }, residuals);
  return engine.summarize(logDensities).sum;
}

/** The likeliest sigma, sqrt(RSS / n). */
export function likeliestSigma(engine: Engine, residuals: number[]): number {
  return engine.summarize(residuals).norm / Math.sqrt(residuals.length);
}

/** (residual, density) along a bell. */
export function bell(engine: Engine, sigma: number): Point[] {
  const residuals = linspace([-3.5 * sigma, 3.5 * sigma], 43);
  return zip(residuals, engine.density({ kind: "gaussian", scale: sigma }, residuals).densities);
}

/** l against sigma, with its peak unless that lies outside the range. */
export function againstSigma(engine: Engine, residuals: number[], range: Range) {
  const at = (sigma: number): Point => [sigma, logLikelihood(engine, residuals, sigma)];
  const likeliest = likeliestSigma(engine, residuals);
  const isInRange = likeliest >= range[0] && likeliest <= range[1];
  return { curve: logspace(range, 40).map(at), likeliest, peak: isInRange ? at(likeliest) : null };
}

export type SigmaProfile = ReturnType<typeof againstSigma>;

/** l against the intercept, given the residuals that an intercept of zero would leave. */
export function againstIntercept(
  engine: Engine,
  offsets: number[],
  sigma: number,
  range: Range,
): Point[] {
  // The sum of squares about c is that about the mean, plus n (c - mean)^2.
  const { mean } = engine.summarize(offsets);
  const peak = logLikelihood(
    engine,
    offsets.map((offset) => offset - mean),
    sigma,
  );
  const intercepts = linspace(range, 61);
  const [top, ...logs] = engine.density({ kind: "gaussian", mean, scale: sigma }, [
    mean,
    ...intercepts,
  ]).logDensities;
  return intercepts.map((intercept, k) => [intercept, peak + offsets.length * (logs[k] - top)]);
}

/** The residuals that least squares leaves on the houses. */
export const houseResiduals = memo((engine: Engine) => {
  const table = engine.sample("house", { seed: 1 });
  const problem = { ...table, loss: "squared" } as const;
  const { slopes } = engine.evaluate(problem, engine.optimum(problem).coefficients);
  const residuals = slopes.map((slope) => -slope);
  const bins = engine.bins(residuals, { count: 20, range: HOUSE_RESIDUALS });
  return {
    table,
    residuals,
    histogram: bins.map(({ from, to, density }): Point => [(from + to) / 2, density ?? 0]),
    profile: againstSigma(engine, residuals, HOUSE_SIGMAS),
  };
});
