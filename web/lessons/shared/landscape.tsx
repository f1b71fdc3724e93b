import type { JSX } from "preact";
import type { Surface } from "../../kit/index.ts";
import { Contours, linspace, type Point, Points, Shade } from "../../marks/index.ts";

interface Props {
  /** From `engine.surface`. */
  of: Surface;
  /** The minimizer, if there is one to mark. */
  best?: Point;
}

/** A loss as a contour map, darker where it is lower. A quadratic gets evenly spaced rings. */
export function Landscape({ of, best }: Props): JSX.Element {
  const [low, high] = [Math.min(...of.values), Math.max(...of.values)];
  const levels = linspace([0.04, 0.9], 11).map((share) => low + share ** 2 * (high - low));
  return (
    <g>
      <Shade of={of} levels={levels} color="loss" opacity={0.012} below />
      <Contours of={of} levels={levels} color="loss" opacity={0.3} />
      {best && <Points points={[best]} shape="cross" color="best" radius={5} />}
    </g>
  );
}
