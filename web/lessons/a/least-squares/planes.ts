import type { Plane, PointSet } from "../../../kit/index.ts";
import type { Range } from "../../../marks/index.ts";

interface Planes {
  data: Plane;
  /** Intercept across and slope up. */
  lines: Plane;
  /** Between the bowl's rings, in the units of y. */
  spacing: number;
}

const USUAL: Planes = {
  data: { x: [-1, 3.4], y: [-0.4, 3.2] },
  lines: { x: [-0.6, 3], y: [-1, 2] },
  spacing: 0.2,
};

/** For the reader's own points, the map holds every line that crosses their chart at a fair slope. */
export function planesOf(points: PointSet): Planes {
  if (!points.isOwn) return USUAL;
  const { x, y } = points.plane(USUAL.data);
  const rise = y[1] - y[0];
  const steepest = (1.5 * rise) / (x[1] - x[0]);
  const lever = (steepest * Math.abs(x[0] + x[1])) / 2;
  return {
    data: { x, y },
    lines: { x: [y[0] - lever, y[1] + lever], y: [-steepest, steepest] },
    spacing: rise / 18,
  };
}

/** Where the line's two knobs stand: just inside the chart. */
export function knobsIn([left, right]: Range): Range {
  const inset = (right - left) / 11;
  return [left + inset, right - inset];
}
