// The reader's points as a problem with more weights than examples.
import {
  type Edits,
  type Engine,
  memo,
  type Plane,
  pointSet,
  Refusal,
} from "../../../kit/index.ts";
import { linspace, zip } from "../../../marks/index.ts";
import { stretched } from "../../shared/stretched.ts";
import { pseudoinverseFit, TRAINING_ROWS } from "./problems.ts";

export const OWN_PLANE: Plane = { x: [-1, 1], y: [-1, 1] };
const CENTRES = linspace(OWN_PLANE.x, 30);
const BUMP = { kind: "gaussian", scale: 0.1 } as const;
const GRID = linspace(OWN_PLANE.x, 81);

/** Each x becomes 30 features: its height under a row of bells. */
function bumpProblem(engine: Engine, xs: number[], y: number[]) {
  const features = CENTRES.map((_, j) => `phi${j + 1}`);
  const heights = CENTRES.map((mean, j) => [
    features[j],
    engine.density({ ...BUMP, mean }, xs).densities,
  ]);
  const columns: Record<string, number[]> = { ...Object.fromEntries(heights), y };
  return { columns, target: "y", features, loss: "squared", intercept: false } as const;
}

const gridProblem = memo((engine: Engine) => bumpProblem(engine, GRID, GRID));

export function graphOf(engine: Engine, theta: number[]) {
  return zip(GRID, engine.evaluate(gridProblem(engine), theta).scores);
}

export const ownPoints = memo((engine: Engine, edits: Edits) =>
  stretched(pointSet(engine, "wave", {}, edits), OWN_PLANE),
);

/** At most half the points, spread along x, are the examples. The others test the fit. */
export const ownProblem = memo((engine: Engine, edits: Edits) => {
  const { points } = ownPoints(engine, edits);
  if (points.length < 2) throw new Refusal("nothing-to-test");
  const count = Math.min(Math.ceil(points.length / 2), TRAINING_ROWS);
  const byX = points.toSorted((a, b) => a[0] - b[0]);
  const spread = linspace([0, byX.length - 1], Math.max(count, 2)).slice(0, count);
  // No curve passes through two points with one x.
  const examples = spread
    .map((rank) => byX[Math.round(rank)])
    .filter(([x], i, all) => i === 0 || x > all[i - 1][0]);
  const [training, test] = [examples, points.filter((point) => !examples.includes(point))].map(
    (part) =>
      bumpProblem(
        engine,
        part.map(([x]) => x),
        part.map(([, y]) => y),
      ),
  );

  // A direction in the null space: 0 at every example, and not at the x farthest from them.
  const xs = examples.map(([x]) => x);
  const gaps = GRID.map((at) =>
    Math.abs(at) > 0.8 ? 0 : Math.min(...xs.map((x) => Math.abs(x - at))),
  );
  const gap = GRID[gaps.indexOf(Math.max(...gaps))];
  const bulge = bumpProblem(engine, [...xs, gap], [...xs.map(() => 0), 0.5]);
  const [shortest, unseen] = [training, bulge].map((problem) => pseudoinverseFit(engine, problem));
  return { training, test, shortest, unseen, examples };
});
