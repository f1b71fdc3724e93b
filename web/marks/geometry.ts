export type Point = readonly [number, number];
export type Range = readonly [number, number];

/** Every coordinate passes through here, and indexing is quicker than destructuring. */
export function clamp(value: number, range: Range): number {
  return Math.min(Math.max(value, range[0]), range[1]);
}

/** `count` evenly spaced values, both ends included. */
export function linspace([from, to]: Range, count = 120): number[] {
  return Array.from({ length: count }, (_, i) => from + ((to - from) * i) / Math.max(count - 1, 1));
}

/** The same, with an even ratio. */
export function logspace([from, to]: Range, count = 120): number[] {
  return linspace([Math.log(from), Math.log(to)], count).map(Math.exp);
}

export function zip(xs: ArrayLike<number>, ys: ArrayLike<number>): Point[] {
  return Array.from(xs, (x, i) => [x, ys[i]]);
}

/** from + times * direction */
export function along(from: Point, direction: readonly number[], times = 1): Point {
  return [from[0] + times * direction[0], from[1] + times * direction[1]];
}

/** The intercept and slope of the line through two points. */
export function lineThrough([x0, y0]: Point, [x1, y1]: Point): [number, number] {
  const slope = (y1 - y0) / (x1 - x0);
  return [y0 - slope * x0, slope];
}

/** Where the perpendicular from `point` meets b + w.x = level; the point itself if w = 0. */
export function footOn([b, w1, w2]: readonly number[], point: Point, level = 0): Point {
  const squaredLength = w1 * w1 + w2 * w2;
  if (squaredLength === 0) return point;
  return along(point, [w1, w2], (level - b - w1 * point[0] - w2 * point[1]) / squaredLength);
}

/** The part of a convex polygon where b + w.x >= 0. */
export function clipPolygon(polygon: readonly Point[], [b, w1, w2]: readonly number[]): Point[] {
  const side = ([x, y]: Point): number => b + w1 * x + w2 * y;
  return polygon.flatMap((from, i): Point[] => {
    const to = polygon[(i + 1) % polygon.length];
    const kept = side(from) >= 0 ? [from] : [];
    if (side(from) >= 0 === side(to) >= 0) return kept;
    const share = side(from) / (side(from) - side(to));
    return [...kept, along(from, [to[0] - from[0], to[1] - from[1]], share)];
  });
}

export function corners([left, right]: Range, [bottom, top]: Range): Point[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}
