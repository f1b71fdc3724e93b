import { linspace, type Point } from "../../../marks/index.ts";

/** A point of the space that has one axis for each of the three examples. */
export type Vector = readonly [number, number, number];

export const ORIGIN: Vector = [0, 0, 0];

export function plus(from: Vector, direction: Vector, times = 1): Vector {
  return [
    from[0] + times * direction[0],
    from[1] + times * direction[1],
    from[2] + times * direction[2],
  ];
}

export function scaled(vector: Vector, times: number): Vector {
  return plus(ORIGIN, vector, times);
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** The same direction at this length; a zero vector stays zero. */
export function withLength(vector: Vector, length: number): Vector {
  const now = Math.hypot(...vector);
  return now < 1e-9 ? ORIGIN : scaled(vector, length / now);
}

// The column plane is the floor of the scene, so that a projection looks like a shadow.
const EAST = withLength([1, 1, 1], 1);
const NORTH = withLength([1, 0, -1], 1);
export const UP = withLength([-1, 2, -1], 1);

/** The floor is drawn as a disc, and the camera circles its centre. */
const CENTRE: Vector = [0.85, 1.05, 1.25];
const RADIUS = 2.5;

export const RIM: Vector[] = linspace([0, 2 * Math.PI], 61).map((angle) =>
  plus(plus(CENTRE, EAST, RADIUS * Math.cos(angle)), NORTH, RADIUS * Math.sin(angle)),
);

/** The two ends of the part of a line of the floor that lies on the disc, if any does. */
export function chord(through: Vector, direction: Vector): [Vector, Vector][] {
  const unit = withLength(direction, 1);
  const middle = plus(through, unit, dot(plus(CENTRE, through, -1), unit));
  const offCentre = Math.hypot(...plus(middle, CENTRE, -1));
  if (offCentre >= RADIUS) return [];
  const half = Math.sqrt(RADIUS ** 2 - offCentre ** 2);
  return [[plus(middle, unit, -half), plus(middle, unit, half)]];
}

export interface Camera {
  project(point: Vector): Point;
  /** The point that appears at `to` and is as far from the viewer as `point`. */
  moveInView(point: Vector, to: Point): Vector;
  /** The point of the floor that appears at `to`. */
  moveOnFloor(point: Vector, to: Point): Vector;
}

/** An orthographic view from `turn` degrees around the floor and `tilt` degrees above it. */
export function camera(turn: number, tilt: number): Camera {
  const [around, above] = [turn, tilt].map((degrees) => (degrees * Math.PI) / 180);
  const right = plus(scaled(EAST, Math.cos(around)), NORTH, Math.sin(around));
  const away = plus(scaled(NORTH, Math.cos(around)), EAST, -Math.sin(around));
  const up = plus(scaled(UP, Math.cos(above)), away, Math.sin(above));

  function project(point: Vector): Point {
    const offset = plus(point, CENTRE, -1);
    return [dot(offset, right), dot(offset, up)];
  }

  function move(point: Vector, to: Point, upward: Vector): Vector {
    const from = project(point);
    return plus(plus(point, right, to[0] - from[0]), upward, to[1] - from[1]);
  }

  // Seen edge-on, the floor has no depth to drag along.
  const upOnFloor = tilt < 5 ? ORIGIN : scaled(away, 1 / Math.sin(above));
  return {
    project,
    moveInView: (point, to) => move(point, to, up),
    moveOnFloor: (point, to) => move(point, to, upOnFloor),
  };
}
