import type { Range } from "../marks/index.ts";

export interface Plane {
  x: Range;
  y: Range;
}

const MARGIN = 0.12;

/** An axis that shows this range with room on both sides, even where it is a single value. */
export function around([least, greatest]: Range): Range {
  const room = MARGIN * (greatest - least) || Math.abs(least) / 2 || 1;
  return [least - room, greatest + room];
}

/** Widens one axis about its middle, until the plane has the shape of `model`. */
export function inProportion(plane: Plane, model: Plane): Plane {
  const length = ([from, to]: Range): number => to - from;
  const zoom = Math.max(length(plane.x) / length(model.x), length(plane.y) / length(model.y));
  const widened = (axis: keyof Plane): Range => {
    const middle = (plane[axis][0] + plane[axis][1]) / 2;
    const half = (zoom * length(model[axis])) / 2;
    return [middle - half, middle + half];
  };
  return { x: widened("x"), y: widened("y") };
}
