// Fits to the first p features of many samples, and what theory expects of them.
import { type Engine, memo, type Sample } from "../../../kit/index.ts";

export const FEATURES = 100;
export const STRIDE = 5;
export const COUNTS = Array.from({ length: FEATURES / STRIDE }, (_, k) => STRIDE * (k + 1));
export const PENALTIES = { none: 0, light: 1, firm: 10, strong: 60 };
export type Penalty = keyof typeof PENALTIES;

const SAMPLES = 21;
const NOISE = 0.2;
const COEFFICIENT = 0.1;

export const samplesOf = memo((engine, seed: number, n: number) =>
  Array.from({ length: SAMPLES }, (_, draw) => engine.sample("hundred", { seed, n, draw })),
);

/** One sample's fit at each penalty. */
function fitsTo(engine: Engine, sample: Sample, p: number) {
  const features = sample.features.slice(0, p);
  const columns = Object.fromEntries(
    [...features, "y"].map((name) => [name, sample.columns[name]]),
  );
  const penalties = Object.values(PENALTIES);
  const fits = engine.shrinkage({ columns, features, target: "y", intercept: false, penalties });
  return fits.ridge.map(({ coefficients }) => {
    // On independent standard normal features, the test error is the noise plus a squared distance.
    const distance = Math.hypot(...sample.truth.map((beta, j) => beta - (coefficients[j] ?? 0)));
    return {
      error: NOISE ** 2 + distance ** 2,
      norm: Math.hypot(...coefficients),
      smallest: Math.min(...fits.singularValues),
    };
  });
}

/** Medians over the samples, and each sample's own error. */
export interface Medians {
  error: number;
  norm: number;
  smallest: number;
  errors: number[];
}

export type Stage = Record<Penalty, Medians>;

/** Yields `meanwhile` between fits. */
export function* stageAt<T>(engine: Engine, samples: Sample[], p: number, meanwhile?: T) {
  const fits: ReturnType<typeof fitsTo>[] = [];
  for (const sample of samples) {
    fits.push(fitsTo(engine, sample, p));
    if (fits.length % 3 === 0) yield meanwhile as T;
  }
  const stage = Object.keys(PENALTIES).map((name, k): [string, Medians] => {
    const all = (part: "error" | "norm" | "smallest"): number[] => fits.map((fit) => fit[k][part]);
    const [error, norm, smallest] = [all("error"), all("norm"), all("smallest")].map(
      (values) => engine.summarize(values).median,
    );
    return [name, { error, norm, smallest, errors: all("error") }];
  });
  return Object.fromEntries(stage) as Stage;
}

/** What `sweep` has found, so that going back to a sample repeats nothing. */
const foundFor = memo((_engine, _seed: number, _n: number): Stage[] => []);

/** The stages so far, one for each of `COUNTS`. */
export function* sweep(engine: Engine, seed: number, n: number): Generator<Stage[], void> {
  const stages = foundFor(engine, seed, n);
  for (const [k, p] of COUNTS.entries()) {
    stages[k] ??= yield* stageAt(engine, samplesOf(engine, seed, n), p, stages);
  }
  yield stages;
}

/** The mean test error without a penalty: Belkin, Hsu and Xu (2020), Theorem 1. */
export function expectedError(p: number, n: number): number {
  if (Math.abs(p - n) <= 1) return Number.POSITIVE_INFINITY;
  const unexplained = NOISE ** 2 + (FEATURES - p) * COEFFICIENT ** 2;
  if (p < n) return unexplained * (1 + p / (n - p - 1));
  return p * COEFFICIENT ** 2 * (1 - n / p) + unexplained * (1 + n / (p - n - 1));
}
