import type { Point, Range } from "../../marks/index.ts";

/** Points to draw. Past a thousand they are binned, and each stands for `counts` rows. */
export interface Cloud {
  x: Range;
  y: Range;
  points: Point[];
  labels?: number[];
  counts?: number[];
}

const MOST_POINTS = 1000;
const BINS = 44;

export function paddedRange(values: ArrayLike<number>): Range {
  let [low, high] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) continue;
    low = Math.min(low, values[i]);
    high = Math.max(high, values[i]);
  }
  if (low > high) return [-1, 1];
  const margin = Math.max(0.04 * (high - low), 1e-9 * Math.abs(high)) || 1;
  return [low - margin, high + margin];
}

export function cloudOf(xs: number[], ys: number[], labels?: number[]): Cloud {
  const [x, y] = [paddedRange(xs), paddedRange(ys)];
  if (xs.length <= MOST_POINTS)
    return { x, y, labels, points: xs.map((value, i) => [value, ys[i]]) };

  const binOf = (value: number, [low, high]: Range): number =>
    Math.floor((BINS * (value - low)) / (high - low));
  const bins = new Map<number, { point: Point; label: number; count: number }>();
  for (let i = 0; i < xs.length; i++) {
    const label = labels?.[i] ?? 0;
    const key = (label * BINS + binOf(xs[i], x)) * BINS + binOf(ys[i], y);
    const bin = bins.get(key);
    if (bin) bin.count += 1;
    else bins.set(key, { point: [xs[i], ys[i]], label, count: 1 });
  }
  const kept = [...bins.values()];
  return {
    x,
    y,
    points: kept.map(({ point }) => point),
    labels: labels && kept.map(({ label }) => label),
    counts: kept.map(({ count }) => count),
  };
}
