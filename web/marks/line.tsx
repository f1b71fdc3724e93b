import type { JSX } from "preact";
import { Boundary } from "./boundary.tsx";
import { Curve, type CurveStyle } from "./curve.tsx";
import { useFrame } from "./frame.ts";
import { linspace, type Point } from "./geometry.ts";
import { steady } from "./steady.ts";

/** y = coefficients[0] + coefficients[1] x, across the chart. */
export function Line(props: CurveStyle & { coefficients: readonly number[] }): JSX.Element {
  const [intercept, slope] = props.coefficients;
  return <Boundary {...props} coefficients={[intercept, slope, -1]} />;
}

/** A vertical line at `x`, or a horizontal one at `y`. */
export const Rule = steady(
  ({ x, y, ...style }: CurveStyle & { x?: number; y?: number }): JSX.Element => {
    const frame = useFrame();
    const points = linspace([0.001, 0.999], 21).map(
      (share): Point => [
        x ?? frame.x.invert(share * frame.width),
        y ?? frame.y.invert((1 - share) * frame.height),
      ],
    );
    const side = x === undefined ? "above" : "right";
    return <Curve color="muted" width={1} side={side} labelAt={0.95} {...style} points={points} />;
  },
);
