import { type Edits, type Engine, type Plane, pointSet } from "../../kit/index.ts";
import { type Stretched, stretched } from "./stretched.ts";

/** The three points of the `trio` recipe at these heights, or the reader's own, filling `plane`. */
export function trioPoints(
  engine: Engine,
  heights: readonly number[],
  edits: Edits,
  plane: Plane,
): Stretched {
  const lifted = { ...heights.map((height, x) => [x, height]) };
  return stretched(pointSet(engine, "trio", {}, "sample" in edits ? edits : lifted), plane);
}
