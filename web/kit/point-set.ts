import type { Engine, NumericDataset, Recipe, SampleOptions } from "../api/index.ts";
import type { Point } from "../marks/index.ts";
import { Refusal } from "./refusal.ts";

/** By row number: the row's features and target, or null if it was removed. The further key
 * `sample` drops every drawn row that has no entry here. */
export type Edits = Readonly<Record<number, readonly number[] | null>>;

/** A sample with the reader's edits. Each method returns the edits after one more change. */
export interface PointSet {
  table: NumericDataset;
  /** The first two of each row's features and target. */
  points: Point[];
  targets: number[];
  /** For classes: the targets, which `Points` turns into shapes. */
  labels?: number[];
  moved(index: number, point: Point): Edits;
  removed(index: number): Edits;
  added(row: readonly number[]): Edits;
}

const MOST_ADDED = 200;
const CLASS_COUNTS: Partial<Record<Recipe, number>> = { triad: 3 };

export function pointSet(
  engine: Engine,
  recipe: Recipe,
  { features: chosen, ...options }: SampleOptions & { features?: string[] },
  edits: Edits,
): PointSet {
  const sample = engine.sample(recipe, options);
  const { target } = sample;
  const features = chosen ?? sample.features;
  const names = [...features, target];
  const drawn = sample.columns[target].map((_, i) => names.map((name) => sample.columns[name][i]));
  const rows: Edits = { ...("sample" in edits ? [] : drawn), ...edits };
  const all = Object.entries(rows).filter(([id]) => id !== "sample");
  const kept = all.flatMap(([id, row]) => (row ? { id: Number(id), row } : []));

  const classCount = "s" in sample.columns ? 2 : CLASS_COUNTS[recipe];
  const targets = kept.map(({ row }) => row[features.length]);
  const isClass = (y: number): boolean => Number.isInteger(y) && y >= 0 && y < (classCount ?? 0);
  if (kept.length === 0) throw new Refusal("no-rows");
  if (kept.length > drawn.length + MOST_ADDED) throw new Refusal("too-many-points");
  if (kept.some(({ row }) => row.length !== names.length)) throw new Refusal("invalid-feature");
  if (classCount && !targets.every(isClass)) throw new Refusal("invalid-target");

  const columns = Object.fromEntries(names.map((name, j) => [name, kept.map(({ row }) => row[j])]));
  const nextId = Number(all[all.length - 1][0]) + 1;
  return {
    table: { columns, target, features },
    points: kept.map(({ row }) => [row[0], row[1]]),
    targets,
    labels: classCount ? targets : undefined,
    moved: (i, point) => ({ ...edits, [kept[i].id]: [...point, ...kept[i].row.slice(2)] }),
    removed: (i) => ({ ...edits, [kept[i].id]: null }),
    added: (row) => ({ ...edits, [nextId]: row }),
  };
}
