import { type Edits, type Engine, type Plane, pointSet } from "../../kit/index.ts";
import { type Rescaled, rescaled } from "./rescaled.ts";

/** The three points of the `trio` recipe at these heights, or the reader's own, filling `plane`. */
export function trioPoints(
  engine: Engine,
  heights: readonly number[],
  edits: Edits,
  plane: Plane,
): Rescaled {
  const lifted = { ...heights.map((height, x) => [x, height]) };
  return rescaled(pointSet(engine, "trio", {}, "sample" in edits ? edits : lifted), plane);
}
