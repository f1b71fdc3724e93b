// For pages whose method needs features of size about 1, as descent with a fixed step does. The
// reader's points are moved into the page's usual plane, and the ticks keep the reader's units.
import { ticks } from "d3-array";
import type { JSX } from "preact";
import { type Plane, type PointSet, useT } from "../../kit/index.ts";
import { format, type Point, type Range } from "../../marks/index.ts";

type Ticks = [number, string][] | undefined;

export interface Ruler {
  /** One unit of the plot, in the reader's units. It is negative on a mirrored axis. */
  unit: number;
  isMoved: boolean;
  toPlot(own: number): number;
  toOwn(plotted: number): number;
  /** For an axis with this range of the plot. */
  ticks(range: Range): Ticks;
}

const ROUND_UNITS = [1, 2, 2.5, 4, 5, 10];
/** Points that fill this share of the usual axis stay as they are. */
const ENOUGH = 0.3;

function roundUp(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * (ROUND_UNITS.find((unit) => unit * power >= size) ?? 10);
}

/** Brings the values in `span` within `usual`. */
export function rulerFor([low, high]: Range, usual: Range, isMirrored = false): Ruler {
  const share = (high - low) / (usual[1] - usual[0]);
  const isMoved = isMirrored || low < usual[0] || high > usual[1] || share < ENOUGH;
  const unit = isMoved ? roundUp(share) * (isMirrored ? -1 : 1) : 1;
  const origin = isMoved ? (low + high - unit * (usual[0] + usual[1])) / 2 : 0;
  return rulerOf(unit, origin, isMoved);
}

/** own = origin + unit * plotted */
export function rulerOf(unit: number, origin: number, isMoved = true): Ruler {
  const toPlot = (own: number): number => (own - origin) / unit;
  const toOwn = (plotted: number): number => origin + unit * plotted;
  const marks = ([from, to]: Range): Ticks =>
    ticks(toOwn(from), toOwn(to), 4).map((own) => [toPlot(own), format(own, 8)]);
  return { unit, isMoved, toPlot, toOwn, ticks: (range) => (isMoved ? marks(range) : undefined) };
}

/** A set of points in the plane, in the units of the plot. Its edits are in the reader's. */
export interface Rescaled extends PointSet {
  source: PointSet;
  isMoved: boolean;
  /** For a `Chart`. */
  axes: Plane & { xTicks: Ticks; yTicks: Ticks };
}

export function rescaled(source: PointSet, usual: Plane): Rescaled {
  const [across, up] = [usual.x, usual.y].map((axis, j) => rulerFor(source.span(j, axis), axis));
  const toOwn = ([x1, x2]: readonly number[]): Point => [across.toOwn(x1), up.toOwn(x2)];
  const { columns, features } = source.table;
  const moved = {
    [features[0]]: columns[features[0]].map(across.toPlot),
    [features[1]]: columns[features[1]].map(up.toPlot),
  };
  return {
    ...source,
    source,
    isMoved: across.isMoved || up.isMoved,
    axes: { ...usual, xTicks: across.ticks(usual.x), yTicks: up.ticks(usual.y) },
    table: { ...source.table, columns: { ...columns, ...moved } },
    points: source.points.map(([x1, x2]) => [across.toPlot(x1), up.toPlot(x2)]),
    moved: (i, point) => source.moved(i, toOwn(point)),
    added: (row) => source.added([...toOwn(row), ...row.slice(2)]),
  };
}

export function RescaledNote({ data }: { data: Rescaled }): JSX.Element | null {
  const t = useT();
  return data.isMoved ? <p class="notice">{t("rescaledPoints")}</p> : null;
}
