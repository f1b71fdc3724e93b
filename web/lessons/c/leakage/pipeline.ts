import { type Engine, memo, type NumericDataset } from "../../../kit/index.ts";

export const SEED = 11;
export const FOLDS = 5;
export const POOLS = { ten: 10, hundred: 100, thousand: 1000 };
export const KEPT = { one: 1, ten: 10 };
const FRESH_SAMPLES = 20;

export interface Setup {
  /** How many features there are to choose from, and how many are chosen. */
  pool: number;
  kept: number;
  seed: number;
}

/** One way of cross-validating. */
export interface Run {
  /** For each fold, the numbers of the features that its fit used. */
  chosen: number[][];
  /** For each row, its held-out score. */
  scores: number[];
  accuracy: number;
}

function accuracyOf(engine: Engine, scores: number[], labels: number[]): number {
  return engine.compare(scores.map(Math.sign), labels).accuracy;
}

export function tableOf(engine: Engine, { pool, seed }: Setup): NumericDataset {
  const { columns, features: all, target } = engine.sample("unrelated", { seed });
  const features = all.slice(0, pool);
  const entries = [...features, target].map((name) => [name, columns[name]]);
  return { columns: Object.fromEntries(entries), features, target };
}

function screened(engine: Engine, table: NumericDataset, kept: number): string[] {
  return engine.fit({ ...table, model: { kind: "ols", screen: kept } }).terms.slice(1);
}

function numbersOf(table: NumericDataset, names: string[]): number[] {
  return names.map((name) => table.features.indexOf(name) + 1);
}

/** The features are chosen once, on all the rows. */
export const selectedOutside = memo((engine, setup: Setup) => {
  const table = tableOf(engine, setup);
  const labels = table.columns[table.target];
  const features = screened(engine, table, setup.kept);
  const request = { ...table, features, model: { kind: "ols" } } as const;
  const validation = engine.crossValidate({ ...request, folds: FOLDS, seed: setup.seed });
  const scores = validation.predictions as number[];
  const outside: Run = {
    chosen: Array(FOLDS).fill(numbersOf(table, features)),
    scores,
    accuracy: accuracyOf(engine, scores, labels),
  };
  return { table, labels, outside, folds: validation.folds, final: engine.fit(request) };
});

/** They are chosen afresh for each of the same folds. */
export function* selectedInside(
  engine: Engine,
  setup: Setup,
): Generator<unknown, Omit<Run, "chosen">> {
  const { table, labels, folds } = selectedOutside(engine, setup);
  const model = { kind: "ols", screen: setup.kept } as const;
  const { predictions } = yield* engine.crossValidation({ ...table, model, folds });
  const scores = predictions as number[];
  return { scores, accuracy: accuracyOf(engine, scores, labels) };
}

function* choicesInside(engine: Engine, setup: Setup): Generator<unknown, number[][]> {
  const { table, folds } = selectedOutside(engine, setup);
  const chosen: number[][] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const entries = Object.entries(table.columns).map(([name, column]) => [
      name,
      column.filter((_, row) => folds[row] !== fold),
    ]);
    const training = { ...table, columns: Object.fromEntries(entries) };
    chosen.push(numbersOf(table, screened(engine, training, setup.kept)));
    yield;
  }
  return chosen;
}

/** The final model, on new rows. */
function* freshAccuracy(engine: Engine, setup: Setup): Generator<unknown, number> {
  const { final } = selectedOutside(engine, setup);
  const accuracies: number[] = [];
  for (let draw = 1; draw <= FRESH_SAMPLES; draw++) {
    const { columns, target } = engine.sample("unrelated", { seed: setup.seed, draw });
    accuracies.push(accuracyOf(engine, engine.predict(final, columns).values, columns[target]));
    yield;
  }
  return engine.summarize(accuracies).mean;
}

export interface Honest {
  inside: Run;
  fresh: number;
}

function* honestResults(engine: Engine, setup: Setup): Generator<unknown, Honest> {
  const scored = yield* selectedInside(engine, setup);
  const chosen = yield* choicesInside(engine, setup);
  return { inside: { ...scored, chosen }, fresh: yield* freshAccuracy(engine, setup) };
}

/** Yields null until the results are ready. */
export function* inBackground(engine: Engine, setup: Setup): Generator<Honest | null, void> {
  const work = honestResults(engine, setup);
  let step = work.next();
  for (; !step.done; step = work.next()) yield null;
  yield step.value;
}
