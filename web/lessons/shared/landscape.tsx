import type { JSX } from "preact";
import { Solution, type Surface } from "../../kit/index.ts";
import { Contours, linspace, type Point, Points, Shade, steady } from "../../marks/index.ts";

interface Props {
  /** From `engine.surface`. */
  of: Surface;
  /** The minimizer, if there is one to mark. */
  best?: Point;
}

/** Only the lowest rings are tinted: many faint layers round to grey in 8-bit colour. */
const TINTED = 5;

/** A loss as a contour map, darker where it is lower. A quadratic gets evenly spaced rings. */
export const Landscape = steady(({ of, best }: Props): JSX.Element => {
  const [low, high] = [Math.min(...of.values), Math.max(...of.values)];
  const levels = linspace([0.06, 0.9], 10).map((share) => low + share ** 2 * (high - low));
  return (
    <Solution>
      <g>
        <Shade of={of} levels={levels.slice(0, TINTED)} color="loss" opacity={0.04} below />
        <Contours of={of} levels={levels} color="loss" opacity={0.32} />
        {best && <Points points={[best]} shape="cross" color="best" radius={5} />}
      </g>
    </Solution>
  );
});
