// For pages that fit a table without drawing its rows, and take the reader's own in its place.
import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type PointSet,
  pointSet,
  Refusal,
} from "../../kit/index.ts";

const MOST_FEATURES = 30;

export interface OwnTable {
  /** For `points`. Until rows are pasted, it only tells the form what to ask for. */
  pasted: PointSet;
  /** The pasted rows, with every column at mean 0 and variance 1, the target too. */
  own?: NumericDataset;
}

export function rowCountOf({ columns, target }: NumericDataset): number {
  return columns[target].length;
}

function inStandardUnits(engine: Engine, table: NumericDataset): NumericDataset {
  const { columns, features, target } = table;
  const varies = (name: string): boolean => new Set(columns[name]).size > 1;
  if (!varies(target) || !features.some(varies)) throw new Refusal("rank-deficient");
  // The engine scales only features, so the target joins them and a copy takes its place.
  const all = { columns: { ...columns, copy: columns[target] }, target: "copy" };
  const scaled = engine.standardize({ ...all, features: [...features, target] });
  const { copy: _, ...standard } = scaled.columns as NumericDataset["columns"];
  return { ...table, columns: standard };
}

/** The table has `width` features or, without that, as many as the reader pastes. */
export const ownTable = memo((engine, edits: Edits, width?: number): OwnTable => {
  const rows: Edits = "sample" in edits ? edits : {};
  const length = width ?? Math.max((rows[0]?.length ?? 3) - 1, 1);
  const features = Array.from({ length }, (_, j) => `x${j + 1}`);
  // The recipe lends only the names of its columns.
  const data = pointSet(engine, "hundred", { features }, rows);
  return {
    pasted: width ? data : { ...data, mostFeatures: MOST_FEATURES },
    own: data.isOwn ? inStandardUnits(engine, data.table) : undefined,
  };
});

/** Least squares on a table of two features. */
export function planeFit(engine: Engine, table: NumericDataset) {
  const fit = engine.fit({ ...table, model: { kind: "ols" } });
  if ((fit.rank ?? 0) < 3) throw new Refusal("rank-deficient");
  const [, first, second] = fit.coefficients;
  return { slopes: [first, second] as const, noise: fit.residualSd ?? 0 };
}

/** A random `n` of the rows to train on, and the others to test on. Each draw has its own. */
export function splitAtRandom(
  engine: Engine,
  table: NumericDataset,
  { n, seed, draw }: { n: number; seed: number; draw: number },
): { training: NumericDataset; test: NumericDataset } {
  const order = engine.shuffle(rowCountOf(table), 1000 * seed + draw);
  const part = (rows: number[]): NumericDataset => {
    const columns = Object.entries(table.columns).map(([name, column]) => [
      name,
      rows.map((row) => column[row]),
    ]);
    return { ...table, columns: Object.fromEntries(columns) };
  };
  return { training: part(order.slice(0, n)), test: part(order.slice(n)) };
}
