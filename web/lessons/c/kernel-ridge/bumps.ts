import { type Edits, type Engine, memo, type Plane, pointSet } from "../../../kit/index.ts";
import { linspace, type Point, type Range } from "../../../marks/index.ts";
import { stretched } from "../../shared/stretched.ts";

export const SAMPLES = ["few", "many", "trio"] as const;
export const GAMMAS: Range = [1, 5000];
export const LINEAR = { kernel: "poly", degree: 1, gamma: 1, coef0: 1 } as const;

export type Similarity = typeof LINEAR | { kernel: "rbf"; gamma: number };

const SINE_PLANE: Plane = { x: [-0.25, 1.25], y: [-2.2, 2.2] };
const TRIO_PLANE: Plane = { x: [-1, 3], y: [-1, 3] };
const OWN_PLANE: Plane = { x: [-0.1, 1.1], y: [-1.5, 1.5] };

/** The points, their axes and, where the truth is known, 1000 new rows. */
export const sampleOf = memo(
  (engine, sample: (typeof SAMPLES)[number], seed: number, edits: Edits) => {
    const isTrio = sample === "trio" && !("sample" in edits);
    const points = isTrio
      ? pointSet(engine, "trio", {}, edits)
      : pointSet(engine, "sine", { seed, n: sample === "few" ? 10 : 50 }, edits);
    const data = stretched(points, OWN_PLANE);
    const plane = isTrio ? TRIO_PLANE : SINE_PLANE;
    const isSine = !isTrio && !data.isOwn;
    return {
      data,
      plane,
      grid: linspace(plane.x, 181),
      test: isSine ? testRows(engine, seed) : undefined,
    };
  },
);

const testRows = memo(
  (engine, seed: number) => engine.sample("sine", { seed, draw: 1, n: 1000 }).columns,
);

/** How far from its centre a bump has fallen to 1/e, and back. */
export const reachOf = (gamma: number): number => 1 / Math.sqrt(gamma);
export const gammaOf = (reach: number): number => 1 / reach ** 2;

/** k(centre, x) for each centre, as a curve over x. */
export function shapesOf(
  engine: Engine,
  kernel: Similarity,
  centres: number[],
  span: Range,
): Point[][] {
  const heights = (xs: readonly number[], centre: number): number[] =>
    engine.kernel(
      kernel,
      xs.map((x) => [x]),
      [centre],
    );
  if (kernel.kernel === "poly") {
    const [left, right] = span.map((end) => heights(centres, end));
    return centres.map((_, i) => [
      [span[0], left[i]],
      [span[1], right[i]],
    ]);
  }
  // Every bump is the same shape, moved. Its tails are long enough for a huge one to come down.
  const offsets = linspace([-3.2, 3.2], 37).map((reaches) => reaches * reachOf(kernel.gamma));
  const profile = heights(offsets, 0);
  return centres.map((centre) => offsets.map((offset, k) => [centre + offset, profile[k]]));
}
