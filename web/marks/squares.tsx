import type { JSX } from "preact";
import { useFrame } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { steady } from "./steady.ts";

interface Props {
  points: readonly Point[];
  fitted: ArrayLike<number>;
  /** The squares stand on the side that this slope leaves free. */
  slope?: number;
}

/** Each residual as the side of a square, so that the squared loss is an area. */
export const Squares = steady(({ points, fitted, slope = 0 }: Props): JSX.Element => {
  const { x, y } = useFrame();
  return (
    <g class="c-loss">
      {points.map((point, i) => {
        const down = y(fitted[i]) - y(point[1]);
        const across = (slope >= 0 ? -down : down).toFixed(1);
        const d = `M${x(point[0])},${y(point[1])}V${y(fitted[i])}h${across}V${y(point[1])}z`;
        return <path key={i} class="square" d={d} />;
      })}
    </g>
  );
});
