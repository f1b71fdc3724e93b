import type { JSX } from "preact";
import { Curve, type CurveStyle } from "./curve.tsx";
import { along, linspace, type Point } from "./geometry.ts";
import { steady } from "./steady.ts";

interface Props extends CurveStyle {
  centre: Point;
  /** Two unit vectors, such as those of a spectrum, and the half-length along each. */
  axes: readonly (readonly number[])[];
  radii: readonly number[];
  fill?: number;
}

export const Ellipse = steady(({ centre, axes, radii, ...style }: Props): JSX.Element => {
  const points = linspace([0, 2 * Math.PI], 73).map((angle) => {
    const onFirstAxis = along(centre, axes[0], radii[0] * Math.cos(angle));
    return along(onFirstAxis, axes[1], radii[1] * Math.sin(angle));
  });
  return <Curve {...style} points={points} closed />;
});
