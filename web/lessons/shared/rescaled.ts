import { ticks } from "d3-array";
import type { PointSet } from "../../kit/index.ts";
import { format, type Point, type Range } from "../../marks/index.ts";

type Ticks = [number, string][];

/** Points in a figure's units. Its edits, and the `ticks` for its chart, are in the reader's. */
export interface Rescaled extends PointSet {
  original: PointSet;
  ticks: { xTicks?: Ticks; yTicks?: Ticks };
  /** One unit of the figure along each axis, in the reader's units. */
  units: Point;
  /** A place in the figure, in the reader's units. */
  restored(point: Point): Point;
}

/** The value that stands in `to` where this one stands in `from`. */
export function carried(value: number, from: Range, to: Range): number {
  return to[0] + ((value - from[0]) * (to[1] - to[0])) / (from[1] - from[0]);
}

/**
 * For a method that depends on the units, such as powers of x or a fixed step size: shifts and
 * stretches the reader's own points to fill these axes. Without `y`, only x changes.
 */
export function rescaled(data: PointSet, onto: { x: Range; y?: Range }): Rescaled {
  if (!data.isOwn)
    return { ...data, original: data, ticks: {}, units: [1, 1], restored: (point) => point };
  const [x, y] = [onto.x, onto.y].map((axis, j) => {
    const own = axis && data.span(j, axis);
    const inward = (value: number): number => (own ? carried(value, own, axis) : value);
    return {
      inward,
      outward: (value: number): number => (own ? carried(value, axis, own) : value),
      ticks: own && ticks(...own, 4).map((at): Ticks[number] => [inward(at), format(at, 6)]),
    };
  });
  const restored = (point: readonly number[]): Point => [x.outward(point[0]), y.outward(point[1])];
  const points = data.points.map((point): Point => [x.inward(point[0]), y.inward(point[1])]);
  const targets = points.map((point) => point[1]);
  const { features, target } = data.table;
  const columns = { [features[0]]: points.map((point) => point[0]), [target]: targets };
  return {
    ...data,
    ...{ points, targets, restored },
    original: data,
    table: { columns, features, target },
    units: [x.outward(1) - x.outward(0), y.outward(1) - y.outward(0)],
    ticks: { xTicks: x.ticks, yTicks: y.ticks },
    moved: (i, point) => data.moved(i, restored(point)),
    added: (row) => data.added(restored(row)),
  };
}
