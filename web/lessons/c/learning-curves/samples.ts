import { type Edits, type Engine, memo, type NumericDataset, Refusal } from "../../../kit/index.ts";
import { logspace, type Range } from "../../../marks/index.ts";
import { ownTable, rowCountOf, splitAtRandom } from "../../shared/own-table.ts";

const FEATURES = 10;
const COEFFICIENT = 0.5;
export const SIZES = [13, 15, 18, 22, 27, 34, 45, 60, 80, 110, 150, 200];

export interface Experiment {
  n: number;
  used: number;
  seed: number;
  /** The reader's table, whose random subsets take the place of new samples. */
  own?: NumericDataset;
}

/** An entry for each sample. */
export interface Fits {
  /** With 0 for a feature that is left out. */
  coefficients: number[][];
  train: number[];
  test: number[];
}

export interface Setup {
  model: "all" | "half";
  edits: Edits;
  seed: number;
}

const sampleOf = memo((engine, seed: number) => engine.sample("ten", { seed }));

/** What the fits are made from, with the sizes and the axes that suit it. */
export const sourceOf = memo((engine, { model, edits, seed }: Setup) => {
  const { pasted, own } = ownTable(engine, edits);
  const table = own ? pasted.table : sampleOf(engine, seed);
  const { length } = table.features;
  const used = model === "all" ? length : Math.ceil(length / 2);
  const source = { pasted, own, table, used, seed };
  if (!own) {
    const goals = Array<number>(FEATURES).fill(COEFFICIENT);
    return { ...source, sizes: SIZES, ceiling: 6.5, goals, slopes: [-0.7, 1.7] as Range };
  }

  // The smallest subset leaves some residual, and the largest a fifth of the rows to test on.
  const [fewest, most] = [length + 4, Math.floor(0.8 * rowCountOf(own))];
  if (most < fewest + 2) throw new Refusal("few-rows");
  const features = own.features.slice(0, used);
  const [whole] = engine.shrinkage({ ...own, features, penalties: [0] }).ridge;
  const goals = whole.coefficients.slice(1);
  return {
    ...source,
    sizes: [...new Set(logspace([fewest, most], SIZES.length).map(Math.round))],
    ceiling: Math.max((5 * whole.rss) / (rowCountOf(own) - used - 1), 1e-6),
    goals,
    slopes: [Math.min(0, ...goals) - 0.5, Math.max(0, ...goals) + 0.8] as Range,
  };
});

export type Source = ReturnType<typeof sourceOf>;

export function fitsOf(engine: Engine, setup: Experiment, draws: number, firstDraw = 0): Fits {
  const { n, used, seed, own } = setup;
  if (!own) return fitsToSamples(engine, setup, draws, firstDraw);
  const features = own.features.slice(0, used);
  const fits = Array.from({ length: draws }, (_, k) => {
    const { training, test } = splitAtRandom(engine, own, { n, seed, draw: firstDraw + k });
    return engine.shrinkage({ ...training, features, penalties: [0], test: test.columns }).ridge[0];
  });
  return {
    coefficients: fits.map((fit) => own.features.map((_, j) => fit.coefficients[j + 1] ?? 0)),
    train: fits.map(({ rss }) => rss / n),
    test: fits.map(({ testError }) => Number(testError)),
  };
}

function fitsToSamples(engine: Engine, setup: Experiment, draws: number, firstDraw: number): Fits {
  const { n, used, seed } = setup;
  const { truth, features, ...table } = sampleOf(engine, seed);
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
    (row) => 1 + Math.hypot(...row.map((slope, j) => slope - truth[j])) ** 2,
  );
  return { coefficients, train: refits.trainingErrors, test };
}

/** What the explanation derives. The features that are left out act as more noise. */
export function expected(n: number, used: number): { floor: number; train: number; test: number } {
  const floor = 1 + (FEATURES - used) * COEFFICIENT ** 2;
  return { floor, train: floor * (1 - used / n), test: floor * (1 + used / (n - used - 1)) };
}

const BATCH = 12;
const BATCHES = 10;

/** The mean errors at one size, and those of a few single samples. */
export interface Stop {
  n: number;
  train: number;
  test: number;
  few: Fits;
}

export function* curves(engine: Engine, source: Source): Generator<Stop[], void> {
  let stops: Stop[] = [];
  for (const n of source.sizes) {
    const batches: Fits[] = [];
    for (let k = 0; k < BATCHES; k++) {
      batches.push(fitsOf(engine, { ...source, n }, BATCH, k * BATCH));
      yield stops;
    }
    const mean = (error: "train" | "test"): number =>
      engine.summarize(batches.flatMap((batch) => batch[error])).mean;
    stops = [...stops, { n, train: mean("train"), test: mean("test"), few: batches[0] }];
  }
  yield stops;
}
