import type { Engine } from "../../../kit/index.ts";

/** Of the ten features, how many each model uses. */
export const USED = { all: 10, half: 5 };
export const FEATURES = 10;
export const COEFFICIENT = 0.5;

export interface Experiment {
  n: number;
  used: number;
  seed: number;
}

/** An entry for each sample. */
export interface Fits {
  /** Ten for each, with 0 for a feature that is left out. */
  coefficients: number[][];
  train: number[];
  test: number[];
}

export function fitsOf(engine: Engine, setup: Experiment, draws: number, firstDraw = 0): Fits {
  const { n, used, seed } = setup;
  const { truth, features, ...table } = engine.sample("ten", { seed });
  const refits = engine.refit({
    ...table,
    features: features.slice(0, used),
    model: { kind: "ols", intercept: false },
    resample: "recipe",
    recipe: "ten",
    ...{ n, draws, firstDraw, seed },
  });
  const coefficients = refits.coefficients.draws.map((row) => truth.map((_, j) => row[j] ?? 0));
  // On independent standard features, an endless test set would give 1 + |fit - truth|^2.
  const test = coefficients.map(
    (row) => 1 + FEATURES * engine.compare(row, truth).meanSquaredError,
  );
  return { coefficients, train: refits.trainingErrors, test };
}

/** What the explanation derives. The features that are left out act as more noise. */
export function expected(n: number, used: number): { floor: number; train: number; test: number } {
  const floor = 1 + (FEATURES - used) * COEFFICIENT ** 2;
  return { floor, train: floor * (1 - used / n), test: floor * (1 + used / (n - used - 1)) };
}

export const SIZES = [13, 15, 18, 22, 27, 34, 45, 60, 80, 110, 150, 200];
const BATCH = 30;
const BATCHES = 4;

/** The mean errors at one size, and those of a few single samples. */
export interface Stop {
  n: number;
  train: number;
  test: number;
  few: Fits;
}

export function* curves(engine: Engine, used: number, seed: number): Generator<Stop[], void> {
  let stops: Stop[] = [];
  for (const n of SIZES) {
    const batches: Fits[] = [];
    for (let k = 0; k < BATCHES; k++) {
      batches.push(fitsOf(engine, { n, used, seed }, BATCH, k * BATCH));
      yield stops;
    }
    const mean = (error: "train" | "test"): number =>
      engine.summarize(batches.flatMap((batch) => batch[error])).mean;
    stops = [...stops, { n, train: mean("train"), test: mean("test"), few: batches[0] }];
  }
  yield stops;
}
