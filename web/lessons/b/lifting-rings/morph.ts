import { along, clamp, corners, linspace, type Point, type Range } from "../../../marks/index.ts";

/** The morph has three stages of this many steps: fold across, fold up, and stretch. */
export const STAGE = 20;
export const LAST_STEP = 3 * STAGE;

/** How far from the origin the window and the sheet of paper extend. */
const REACH = 3;
const EDGE = 2.5;

function progress(step: number, stage: number): number {
  return clamp(step / STAGE - stage, [0, 1]);
}

/** Where a point is at this step of its way from (x1, x2) to (x1^2, x2^2). */
export function morphed(point: Point, step: number): Point {
  const stretch = progress(step, 2);
  const [across, up] = point.map((x, axis) => {
    // The negative half turns over like a page, seen from above.
    const folded = x < 0 ? x * Math.cos(Math.PI * progress(step, axis)) : x;
    return (1 - stretch) * folded + stretch * x * x;
  });
  return [across, up];
}

/** The window keeps its size, and slides to the one quadrant that is left. */
export function windowAt(step: number): Range {
  const slide = 2.6 * progress(step, 2);
  return [slide - REACH, slide + REACH];
}

/** The lines of a sheet of squared paper under the points. */
export function paperAt(step: number): { from: Point[]; to: Point[] } {
  const places = linspace([-EDGE, EDGE], 11);
  const low = Math.min(morphed([-EDGE, 0], step)[0], 0);
  const bottom = Math.min(morphed([0, -EDGE], step)[1], 0);
  const [high] = morphed([EDGE, 0], step);
  const crossings = places.map((place) => morphed([place, place], step));
  return {
    from: crossings.flatMap(([x, y]): Point[] => [
      [x, bottom],
      [low, y],
    ]),
    to: crossings.flatMap(([x, y]): Point[] => [
      [x, high],
      [high, y],
    ]),
  };
}

const MIRRORS: Point[] = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** The sheet's four quarters. Tinted, they show how many layers lie on each other. */
export function quartersAt(step: number): Point[][] {
  return MIRRORS.map(([across, up]) => {
    const [x, y] = morphed([EDGE * across, EDGE * up], step);
    return corners([0, x], [0, y]);
  });
}

/** The points x with b + w1 x1^2 + w2 x2^2 = level: one arc in each quadrant, or none in view. */
export function conic([b, w1, w2]: readonly number[], level = 0): Point[][] {
  const far = (REACH + 0.2) ** 2;
  const onEdges = [0, far].flatMap((edge): Point[] => [
    [edge, (level - b - w1 * edge) / w2],
    [(level - b - w2 * edge) / w1, edge],
  ]);
  const ends = onEdges.filter((point) => point.every((value) => value >= 0 && value <= far));
  if (ends.length < 2) return [];
  ends.sort((p, q) => p[0] - q[0] || p[1] - q[1]);
  const [from, to] = [ends[0], ends[ends.length - 1]];
  // The square root is steep near an axis, so the samples crowd towards both ends.
  const line = linspace([0, Math.PI / 2], 17).map((angle) =>
    along(from, [to[0] - from[0], to[1] - from[1]], Math.sin(angle) ** 2),
  );
  const root = (value: number): number => Math.sqrt(Math.max(value, 0));
  return MIRRORS.map(([across, up]) => line.map(([p, q]) => [across * root(p), up * root(q)]));
}
