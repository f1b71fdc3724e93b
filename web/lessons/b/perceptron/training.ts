import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type PerceptronModel,
  pointSet,
} from "../../../kit/index.ts";
import { rescaled } from "../../shared/rescaled.tsx";
import { widestStreet } from "../../shared/widest-street.ts";

export const DATA = ["thin", "four"] as const;
export type DataName = (typeof DATA)[number];

export const SEED = 7;
const MOST_EPOCHS = 2000;
/** Enough to show that a run on overlapping classes is getting nowhere. */
export const HOPELESS_EPOCHS = 25;
const PLANE = { x: [-2.6, 2.6], y: [-2.6, 2.6] } as const;

const unsqueezed = memo((engine, name: DataName, seed: number, edits: Edits) => {
  const data = rescaled(pointSet(engine, name, name === "thin" ? { seed } : {}, edits), PLANE);
  return { data, widest: widestStreet(engine, data.table) };
});

interface Setting {
  data: DataName;
  seed: number;
  edits: Edits;
  gap: number;
}

/** The sample, with each class slid across the widest street until it is `gap` times as wide. */
export const squeezed = memo((engine, { data: name, seed, edits, gap }: Setting) => {
  const { data, widest } = unsqueezed(engine, name, seed, edits);
  const { x1, x2, y } = data.table.columns;
  const s = y.map((label) => 2 * label - 1);
  const [, w1, w2] = widest.coefficients;
  // The street's half-width, as a vector across it, is w / |w|^2.
  const shift = (gap - 1) * (widest.margin ?? 0) ** 2;
  const columns = {
    x1: x1.map((x, i) => x + s[i] * shift * w1),
    x2: x2.map((x, i) => x + s[i] * shift * w2),
    y,
  };
  const table: NumericDataset = { columns, target: "y", features: data.table.features };
  return { data, table, ...engine.mistakeBound(table) };
});

/** Every row once: those that `wanted` names come first. */
export function fullOrder(wanted: readonly number[], n: number): number[] {
  const rows = Array.from({ length: n }, (_, row) => row);
  return [...new Set([...wanted.filter((row) => row < n), ...rows])];
}

function modelFor(order: number[], epochs = MOST_EPOCHS): PerceptronModel {
  const trace = { every: MOST_EPOCHS * order.length };
  return { kind: "perceptron", order, epochs, trace };
}

export interface Training {
  /** From the zero vector on, with one more entry for each update. */
  weights: number[][];
  /** The row behind each update. */
  culprits: number[];
  isFinished: boolean;
}

/** Goes round the deck until a pass is clean. A voted fit keeps just the steps that changed theta. */
export function train(
  engine: Engine,
  table: NumericDataset,
  order: number[],
  mostEpochs?: number,
): Training {
  // A voted fit runs every epoch that it is given, so a plain one first finds how many are needed.
  const { iterations, status } = engine.fit({ ...table, model: modelFor(order, mostEpochs) });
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
