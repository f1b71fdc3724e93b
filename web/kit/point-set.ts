import type { Engine, NumericDataset, Recipe, SampleOptions } from "../api/index.ts";
import type { Point, Range } from "../marks/index.ts";
import { around, inProportion, type Plane } from "./fitted-axes.ts";
import { Refusal } from "./refusal.ts";

/** By row number: the row's features and target, or null if it was removed. The further key
 * `sample` drops every drawn row, and may hold each column's least and greatest pasted value. */
export type Edits = Readonly<Record<number, readonly number[] | null>>;

/** A sample with the reader's edits. Each method returns the edits after one more change. */
export interface PointSet {
  table: NumericDataset;
  /** The first two of each row's features and target. */
  points: Point[];
  targets: number[];
  /** For classes: the targets, which `Points` turns into shapes. */
  labels?: number[];
  classCount?: number;
  /** The figure takes a table with any number of features, up to this many. */
  mostFeatures?: number;
  /** The reader has replaced the sample, so nothing is known of what generated the points. */
  isOwn: boolean;
  /** The generating coefficients of a linear recipe; none for the reader's own points. */
  truth?: number[];
  /** An axis for the column at this position: `usual`, unless the reader's points need another. */
  span(column: number, usual: Range): Range;
  /** The same for the first two columns. `equal` keeps the proportions of `usual`. */
  plane(usual: Plane, options?: { equal?: boolean }): Plane;
  moved(index: number, point: Point): Edits;
  removed(index: number): Edits;
  /** What the row lacks, such as its class, comes from the nearest point. */
  added(row: readonly number[]): Edits;
}

const MOST_ADDED = 200;
const CLASS_COUNTS: Partial<Record<Recipe, number>> = { triad: 3 };

/** The edits that put these rows in place of the sample. */
export function ownEdits(rows: number[][]): Edits {
  const bounds = rows[0].flatMap((_, j) => boundsOf(rows.map((row) => row[j])));
  return { ...rows, sample: bounds } as Edits;
}

function boundsOf(values: number[]): Range {
  return [Math.min(...values), Math.max(...values)];
}

export function pointSet(
  engine: Engine,
  recipe: Recipe,
  { features, ...options }: SampleOptions & { features?: string[] },
  edits: Edits,
): PointSet {
  const sample = engine.sample(recipe, options);
  const classCount = "s" in sample.columns ? 2 : CLASS_COUNTS[recipe];
  return pointSetOf({ ...sample, features: features ?? sample.features, classCount }, edits);
}

/** The same for a table of the lesson's own making. */
export function pointSetOf(
  sample: NumericDataset & Pick<PointSet, "classCount" | "truth">,
  edits: Edits,
): PointSet {
  const { features, target, classCount } = sample;
  const names = [...features, target];
  const drawn = sample.columns[target].map((_, i) => names.map((name) => sample.columns[name][i]));
  const isOwn = "sample" in edits;
  const rows: Edits = { ...(isOwn ? [] : drawn), ...edits };
  const all = Object.entries(rows).filter(([id]) => id !== "sample");
  const kept = all.flatMap(([id, row]) => (row ? { id: Number(id), row } : []));

  const targets = kept.map(({ row }) => row[features.length]);
  const isClass = (y: number): boolean => Number.isInteger(y) && y >= 0 && y < (classCount ?? 0);
  if (kept.length === 0) throw new Refusal("no-rows");
  if (kept.length > drawn.length + MOST_ADDED) throw new Refusal("too-many-points");
  if (kept.some(({ row }) => row.length !== names.length)) throw new Refusal("invalid-feature");
  if (classCount && !targets.every(isClass)) throw new Refusal("invalid-target");

  const columns = Object.fromEntries(names.map((name, j) => [name, kept.map(({ row }) => row[j])]));
  const nextId = Number(all[all.length - 1][0]) + 1;

  // The bounds at pasting hold the axes still while points are dragged.
  function span(column: number, usual: Range): Range {
    if (!isOwn) return usual;
    const pasted = (edits as { sample?: number[] }).sample?.slice(2 * column, 2 * column + 2);
    if (pasted?.length === 2) return around(boundsOf(pasted));
    const [least, greatest] = boundsOf(columns[names[column]]);
    return least >= usual[0] && greatest <= usual[1] ? usual : around([least, greatest]);
  }

  function plane(usual: Plane, { equal = false } = {}): Plane {
    const fitted = { x: span(0, usual.x), y: span(1, usual.y) };
    return isOwn && equal ? inProportion(fitted, usual) : fitted;
  }

  function completed(start: readonly number[]): number[] {
    const distances = kept.map(({ row }) => Math.hypot(...start.map((x, j) => x - row[j])));
    const { row } = kept[distances.indexOf(Math.min(...distances))];
    return [...start, ...row.slice(start.length)];
  }

  return {
    ...{ classCount, isOwn, span, plane },
    truth: isOwn ? undefined : sample.truth,
    table: { columns, target, features },
    points: kept.map(({ row }) => [row[0], row[1]]),
    targets,
    labels: classCount ? targets : undefined,
    moved: (i, point) => ({ ...edits, [kept[i].id]: [...point, ...kept[i].row.slice(2)] }),
    removed: (i) => ({ ...edits, [kept[i].id]: null }),
    added: (row) => ({ ...edits, [nextId]: completed(row) }),
  };
}
