import {
  type Engine,
  memo,
  type NumericDataset,
  type PerceptronModel,
} from "../../../kit/index.ts";

export const DATA = ["thin", "four"] as const;
export type DataName = (typeof DATA)[number];

export const SEED = 7;
const MOST_EPOCHS = 2000;

const unsqueezed = memo((engine, name: DataName, seed: number) => {
  const sample = name === "thin" ? engine.sample("thin", { seed }) : engine.sample("four");
  return { sample, widest: engine.fit({ ...sample, model: { kind: "svm", margin: "hard" } }) };
});

/** The sample, with each class slid across the widest street until it is `gap` times as wide. */
export const squeezed = memo((engine, name: DataName, seed: number, gap: number) => {
  const { sample, widest } = unsqueezed(engine, name, seed);
  const { x1, x2, y, s } = sample.columns;
  const [, w1, w2] = widest.coefficients ?? [0, 0, 0];
  // The street's half-width, as a vector across it, is w / |w|^2.
  const shift = (gap - 1) * (widest.margin ?? 0) ** 2;
  const columns = {
    x1: x1.map((x, i) => x + s[i] * shift * w1),
    x2: x2.map((x, i) => x + s[i] * shift * w2),
    y,
  };
  const table: NumericDataset = { columns, target: "y", features: sample.features };
  return { table, ...engine.mistakeBound(table) };
});

/** Every row once: those that `wanted` names come first. */
export function fullOrder(wanted: readonly number[], n: number): number[] {
  const rows = Array.from({ length: n }, (_, row) => row);
  return [...new Set([...wanted.filter((row) => row < n), ...rows])];
}

function modelFor(order: number[]): PerceptronModel {
  const trace = { every: MOST_EPOCHS * order.length };
  return { kind: "perceptron", order, epochs: MOST_EPOCHS, trace };
}

export interface Training {
  /** From the zero vector on, with one more entry for each update. */
  weights: number[][];
  /** The row behind each update. */
  culprits: number[];
  isFinished: boolean;
}

/** Goes round the deck until a pass is clean. A voted fit keeps just the steps that changed theta. */
export function train(engine: Engine, table: NumericDataset, order: number[]): Training {
  // A voted fit runs every epoch that it is given, so a plain one first finds how many are needed.
  const { iterations, status } = engine.fit({ ...table, model: modelFor(order) });
  const epochs = Math.ceil(iterations / order.length);
  const { rule } = engine.fit({
    ...table,
    model: { ...modelFor(order), variant: "voted", epochs },
  });
  const { voters, counts } = rule.kind === "voted" ? rule : { voters: [], counts: [] };
  const culprits: number[] = [];
  let visit = 0;
  for (const count of counts) {
    culprits.push(order[visit % order.length]);
    visit += count;
  }
  return { weights: [[0, 0, 0], ...voters], culprits, isFinished: status === "converged" };
}

export function finalWeights(engine: Engine, table: NumericDataset, order: number[]): number[] {
  return engine.fit({ ...table, model: modelFor(order) }).coefficients;
}

const tenDecks = memo((engine, n: number): number[][] =>
  Array.from({ length: 10 }, (_, k) => engine.shuffle(n, k + 1)),
);

/** Where ten shuffled decks end. */
export const tenEndings = memo((engine, table: NumericDataset): number[][] =>
  tenDecks(engine, table.columns.y.length).map((order) => finalWeights(engine, table, order)),
);

/** t = s f of one row. */
export function marginOf(
  engine: Engine,
  table: NumericDataset,
  weights: number[],
  row: number,
): number {
  const { scores } = engine.evaluate({ ...table, loss: "perceptron" }, weights);
  return table.columns.y[row] > 0 ? scores[row] : -scores[row];
}
