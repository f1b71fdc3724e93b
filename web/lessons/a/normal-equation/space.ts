import type { Engine } from "../../../kit/index.ts";
import type { Point } from "../../../marks/index.ts";
import { plus, UP, type Vector } from "./camera.ts";

/** The variance of the three inputs 0, 1 and 2. */
const TRIO_VARIANCE = 2 / 3;

/**
 * However many examples there are, 1, x and y span three dimensions at most. This carries that
 * space onto the one of three examples, with every angle kept and every length in proportion.
 */
export function spaceOf(engine: Engine, xs: readonly number[]) {
  const { mean, variance } = engine.summarize(xs);
  const spread = Math.sqrt(variance / TRIO_VARIANCE);
  return {
    /** The predictions of a line. */
    place([intercept, slope]: readonly number[]): Vector {
      const middle = intercept + slope * mean;
      return [middle - slope * spread, middle, middle + slope * spread];
    },
    /** The line that has these predictions. */
    address([first, middle, last]: Vector): Point {
      const slope = spread > 1e-9 ? (last - first) / (2 * spread) : 0;
      return [middle - slope * mean, slope];
    },
    /** The targets, from their shadow and their residual sum of squares. */
    above: (shadow: Vector, rss: number): Vector =>
      plus(shadow, UP, Math.sqrt((3 * rss) / xs.length)),
  };
}
