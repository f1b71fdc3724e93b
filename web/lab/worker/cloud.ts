import type { Point, Range } from "../../marks/index.ts";

/** Points to draw, each with its row of the table. Of a large table only some rows are drawn. */
export interface Cloud {
  x: Range;
  y: Range;
  points: Point[];
  rows: number[];
  names: string[];
  labels?: number[];
  isThinned: boolean;
}

/** A value for each row that a model used. A row without both is not drawn. */
export interface Scatter {
  xs: ArrayLike<number | null>;
  ys: ArrayLike<number | null>;
  labels?: ArrayLike<number>;
}

const MOST_POINTS = 1000;
const BINS = 24;

export function paddedRange(values: ArrayLike<number | null>): Range {
  let [low, high] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) continue;
    low = Math.min(low, values[i] as number);
    high = Math.max(high, values[i] as number);
  }
  if (low > high) return [-1, 1];
  const margin = Math.max(0.05 * (high - low), 1e-9 * Math.abs(high)) || 1;
  return [low - margin, high + margin];
}

/** One point from each cell of a lattice, so that no stray point goes unseen. */
function outposts({ xs, ys }: Scatter): Iterable<number> {
  const [x, y] = [paddedRange(xs), paddedRange(ys)];
  const binOf = (value: number | null, [low, high]: Range): number =>
    Math.floor((BINS * (Number(value) - low)) / (high - low));
  const cells = new Int32Array(BINS * BINS).fill(-1);
  for (let i = 0; i < xs.length; i++) cells[BINS * binOf(xs[i], x) + binOf(ys[i], y)] = i;
  return cells.filter((i) => i >= 0);
}

/** Linked plots: each draws the same rows. An even sample of them shows where the rest crowd. */
export function cloudsOf(scatters: Scatter[], rows: number[], nameOf: (row: number) => string) {
  const isThinned = rows.length > MOST_POINTS;
  const size = Math.min(rows.length, MOST_POINTS);
  const sample = Array.from({ length: size }, (_, k) => Math.floor((k * rows.length) / size));
  const strays = isThinned ? scatters.flatMap((scatter) => [...outposts(scatter)]) : [];
  const drawn = [...new Set([...sample, ...strays])];
  return scatters.map(({ xs, ys, labels }): Cloud => {
    const own = drawn.filter((i) => Number.isFinite(xs[i]) && Number.isFinite(ys[i]));
    return {
      x: paddedRange(xs),
      y: paddedRange(ys),
      points: own.map((i) => [xs[i] as number, ys[i] as number]),
      rows: own.map((i) => rows[i]),
      names: own.map((i) => nameOf(rows[i])),
      labels: labels && own.map((i) => labels[i]),
      isThinned,
    };
  });
}
