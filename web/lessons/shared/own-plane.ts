// Two classes in the plane, for the pages that take the reader's own.
import type { Engine, Plane, PointSet } from "../../kit/index.ts";
import { along, type Point, type Range } from "../../marks/index.ts";
import { type Rescaled, rescaled } from "./rescaled.tsx";

export interface Measured extends Rescaled {
  /** How many times as wide as usual the plane is. */
  zoom: number;
}

const ZOOMS: Range = [0.25, 20];
/** Axes whose lengths differ by more than this leave the points on a sliver of an equal chart. */
const MOST_UNLIKE = 6;

const lengthOf = ([from, to]: Range): number => to - from;

export function centreOf({ x, y }: Plane): Point {
  return [(x[0] + x[1]) / 2, (y[0] + y[1]) / 2];
}

/**
 * For a page about distances: the reader's units are kept, so that a textbook's example gives the
 * textbook's answer. Only points that could not be seen or fitted that way are rescaled.
 */
export function inOwnUnits(source: PointSet, usual: Plane): Measured {
  const { x, y } = source.plane(usual);
  const plane = source.plane(usual, { equal: true });
  const zoom = lengthOf(plane.x) / lengthOf(usual.x);
  const unlikeness = Math.max(lengthOf(x) / lengthOf(y), lengthOf(y) / lengthOf(x));
  if (zoom < ZOOMS[0] || zoom > ZOOMS[1] || unlikeness > MOST_UNLIKE) {
    return { ...rescaled(source, usual), zoom: 1 };
  }
  const axes = { ...plane, xTicks: undefined, yTicks: undefined };
  return { ...source, source, isMoved: false, axes, zoom };
}

/** In radians. It leaves the reader something to improve. */
const ASKEW = 0.35;

/** (b, w1, w2) with |w| = 1: a line that passes, somewhat askew, between the classes' means. */
export function roughBoundary(engine: Engine, { points, targets }: PointSet): number[] {
  const [negative, positive] = [0, 1].map((label): Point => {
    const members = targets.includes(label)
      ? points.filter((_, i) => targets[i] === label)
      : points;
    const mean = (axis: number): number => engine.summarize(members.map((at) => at[axis])).mean;
    return [mean(0), mean(1)];
  });
  const way = along(positive, negative, -1);
  const [x1, x2] = along(negative, way, 0.5);
  const angle = Math.atan2(way[1], way[0]) + ASKEW;
  const [w1, w2] = [Math.cos(angle), Math.sin(angle)];
  return [-(w1 * x1 + w2 * x2), w1, w2];
}
