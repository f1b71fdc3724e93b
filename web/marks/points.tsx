import type { JSX } from "preact";
import { useFrame } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { steady } from "./steady.ts";
import { type Color, classColor } from "./style.ts";

type Shape = "circle" | "triangle" | "square" | "cross";

export interface PointsProps {
  points: readonly Point[];
  /** A class for each point sets its shape, and its colour unless `color` is given. */
  labels?: ArrayLike<number>;
  color?: Color;
  shape?: Shape;
  /** In pixels, for all points or for each. */
  radius?: number | ArrayLike<number>;
  hollow?: boolean;
  opacity?: number;
}

const tenths = (value: number): number => Math.round(10 * value) / 10;

/** Each starts from the point's centre. They have about the same area. */
const OUTLINES: Record<Shape, (r: number) => string> = {
  circle: (r) => `m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`,
  triangle: (r) =>
    `m0,${tenths(-1.4 * r)}l${tenths(1.25 * r)},${tenths(2.2 * r)}h${tenths(-2.5 * r)}z`,
  square: (r) => `m${-r},${-r}h${2 * r}v${2 * r}h${-2 * r}z`,
  cross: (r) => `m${-r},${-r}l${2 * r},${2 * r}m0,${-2 * r}l${-2 * r},${2 * r}`,
};

const CLASS_SHAPES: Partial<Record<Color, Shape>> = { neg: "triangle", third: "square" };

export const Points = steady((props: PointsProps): JSX.Element => {
  const { points, labels, hollow, opacity, radius = points.length > 30 ? 3.5 : 5.5 } = props;
  const { x, y } = useFrame();
  const paths = new Map<Color, string>();
  // Most points look like the one before.
  let last = { shape: "", size: 0, outline: "" };
  points.forEach((point, i) => {
    const own = labels ? classColor(labels[i]) : "data";
    const color = props.color ?? own;
    const shape = props.shape ?? CLASS_SHAPES[own] ?? "circle";
    const size = tenths(typeof radius === "number" ? radius : radius[i]);
    if (shape !== last.shape || size !== last.size) {
      last = { shape, size, outline: OUTLINES[shape](size) };
    }
    paths.set(color, `${paths.get(color) ?? ""}M${x(point[0])},${y(point[1])}${last.outline}`);
  });
  const look = hollow || props.shape === "cross" ? "stroke hollow" : "dots";
  return (
    <g opacity={opacity}>
      {Array.from(paths, ([color, d]) => (
        <path key={color} class={`${look} c-${color}`} d={d} />
      ))}
    </g>
  );
});
