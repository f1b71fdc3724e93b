// `rescaled` for points (x, y) of a regression. They are made to fill the axes exactly, since such
// pages count on where the data begin and end.
import type { PointSet } from "../../kit/index.ts";
import type { Point, Range } from "../../marks/index.ts";
import { type Ruler, rulerOf } from "./rescaled.tsx";

/** Points in a figure's units. Its edits, and the `ticks` for its chart, are in the reader's. */
export interface Stretched extends PointSet {
  original: PointSet;
  ticks: Partial<Record<"xTicks" | "yTicks", ReturnType<Ruler["ticks"]>>>;
  /** One unit of the figure along each axis, in the reader's units. */
  units: Point;
  /** A place in the figure, in the reader's units. */
  restored(point: Point): Point;
}

/** The value that stands in `to` where this one stands in `from`. */
export function carried(value: number, from: Range, to: Range): number {
  return to[0] + ((value - from[0]) * (to[1] - to[0])) / (from[1] - from[0]);
}

function rulerFilling(axis: Range, own: Range): Ruler {
  return rulerOf((own[1] - own[0]) / (axis[1] - axis[0]), carried(0, axis, own));
}

/** Shifts and stretches the reader's own points to fill these axes. Without `y`, only x changes. */
export function stretched(data: PointSet, { x, y }: { x: Range; y?: Range }): Stretched {
  if (!data.isOwn)
    return { ...data, original: data, ticks: {}, units: [1, 1], restored: (point) => point };
  const across = rulerFilling(x, data.span(0, x));
  const up = y ? rulerFilling(y, data.span(1, y)) : rulerOf(1, 0);
  const restored = (point: readonly number[]): Point => [
    across.toOwn(point[0]),
    up.toOwn(point[1]),
  ];
  const points = data.points.map((point): Point => [across.toPlot(point[0]), up.toPlot(point[1])]);
  const targets = points.map((point) => point[1]);
  const { features, target } = data.table;
  const columns = { [features[0]]: points.map((point) => point[0]), [target]: targets };
  return {
    ...data,
    ...{ points, targets, restored },
    original: data,
    table: { columns, features, target },
    units: [across.unit, up.unit],
    ticks: { xTicks: across.ticks(x), yTicks: y && up.ticks(y) },
    moved: (i, point) => data.moved(i, restored(point)),
    added: (row) => data.added(restored(row)),
  };
}
