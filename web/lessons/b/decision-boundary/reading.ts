import type { Engine } from "../../../kit/index.ts";
import type { Point } from "../../../marks/index.ts";

/** The score at a point and its signed distance f / |w|; with w = 0 there is no distance. */
export function readingAt(
  engine: Engine,
  line: readonly number[],
  [x1, x2]: Point,
): { score: number; length: number; distance: number | null } {
  const rule = { kind: "sign" as const, coefficients: [...line] };
  const [score] = engine.predict({ features: ["x1", "x2"], rule }, { x1: [x1], x2: [x2] }).scores;
  const length = Math.hypot(line[1], line[2]);
  return { score, length, distance: length > 0 ? score / length : null };
}
