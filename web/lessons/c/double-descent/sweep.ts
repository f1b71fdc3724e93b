// Fits to the first p features of many samples, and what theory expects of them.
import { type Edits, type Engine, memo, type NumericDataset, Refusal } from "../../../kit/index.ts";
import { ownTable, rowCountOf, splitAtRandom } from "../../shared/own-table.ts";

export const FEATURES = 100;
export const STRIDE = 5;
export const COUNTS = Array.from({ length: FEATURES / STRIDE }, (_, k) => STRIDE * (k + 1));
export const PENALTIES = { none: 0, light: 1, firm: 10, strong: 60 };
export type Penalty = keyof typeof PENALTIES;

const SAMPLES = 21;
const NOISE = 0.2;
const COEFFICIENT = 0.1;

/** Training rows, with their truth or else with rows to test on. */
type Sample = NumericDataset & { truth?: number[]; test?: NumericDataset };

/** How many of the reader's rows are trained on. At least a quarter are left for testing. */
export function trainingSize(own: NumericDataset, most: number): number {
  const n = Math.min(most, STRIDE * Math.floor((0.75 * rowCountOf(own)) / STRIDE));
  if (n < 2 * STRIDE) throw new Refusal("few-rows");
  return n;
}

/** New samples, or random splits of the reader's table, whose features are followed by noise. */
export const samplesOf = memo((engine, seed: number, n: number, edits: Edits = {}): Sample[] => {
  const draws = Array.from({ length: SAMPLES }, (_, draw) => draw);
  const { own } = ownTable(engine, edits);
  if (!own) return draws.map((draw) => engine.sample("hundred", { seed, n, draw }));
  const { columns, features } = engine.sample("hundred", { seed, n: rowCountOf(own) });
  const padded = { ...own, features, columns: { ...columns, ...own.columns } };
  return draws.map((draw) => {
    const { training, test } = splitAtRandom(engine, padded, { n, seed, draw });
    return { ...training, test };
  });
});

/** One sample's fit at each penalty. */
function fitsTo(engine: Engine, sample: Sample, p: number) {
  const features = sample.features.slice(0, p);
  const used = ({ columns }: NumericDataset) =>
    Object.fromEntries([...features, "y"].map((name) => [name, columns[name]]));
  const rows = { columns: used(sample), test: sample.test && used(sample.test) };
  const penalties = Object.values(PENALTIES);
  const fits = engine.shrinkage({ ...rows, features, target: "y", intercept: false, penalties });
  return fits.ridge.map(({ coefficients, testError }) => {
    // On independent standard normal features, the test error is the noise plus a squared distance.
    const misses = sample.truth?.map((beta, j) => beta - (coefficients[j] ?? 0)) ?? [];
    return {
      error: testError ?? NOISE ** 2 + Math.hypot(...misses) ** 2,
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
const foundFor = memo((_engine, _seed: number, _n: number, _edits: Edits): Stage[] => []);

/** The stages so far, one for each of `COUNTS`. */
export function* sweep(
  engine: Engine,
  seed: number,
  n: number,
  edits: Edits,
): Generator<Stage[], void> {
  const stages = foundFor(engine, seed, n, edits);
  for (const [k, p] of COUNTS.entries()) {
    stages[k] ??= yield* stageAt(engine, samplesOf(engine, seed, n, edits), p, stages);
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
