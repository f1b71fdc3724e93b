import {
  around,
  type Distribution,
  type Edits,
  type Engine,
  memo,
  type Plane,
} from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { type BasicFamily, CANONICAL_LINK } from "../../shared/outcomes.tsx";
import { solve, taskFor } from "./newton-run.ts";

const PLANES: Record<BasicFamily, Plane> = {
  gaussian: { x: [-1.5, 7.5], y: [-1.5, 7.5] },
  binomial: { x: [-8, 8], y: [-0.2, 1.2] },
  poisson: { x: [-1.7, 5], y: [-3, 34] },
};

/** A full Poisson step throws the scores this far. */
export const OVERSHOT: Range = [-5, 17];

/** The distribution of y at one score. Each point is a share of the full width, and an outcome. */
export interface Noise {
  score: number;
  outline: Point[];
}

function noiseAt(engine: Engine, family: BasicFamily, mean: number, scale: number): Point[] {
  if (family === "binomial") {
    return zip(engine.density({ kind: family, probability: mean }, [0, 1]).densities, [0, 1]);
  }
  const isCount = family === "poisson";
  const reach = isCount ? 3 * Math.sqrt(mean) + 1 : 3.2 * scale;
  const spaced = linspace([mean - reach, mean + reach], 41);
  const outcomes = isCount ? [...new Set(spaced.map((y) => Math.max(Math.round(y), 0)))] : spaced;
  const member: Distribution = isCount ? { kind: family, mean } : { kind: family, mean, scale };
  const { densities } = engine.density(member, outcomes);
  const peak = Math.max(...densities);
  return zip(
    densities.map((density) => density / peak),
    outcomes,
  );
}

/** What no step changes: the axes, the family's curve, and its noise where the fit will lie. */
export const sceneryOf = memo((engine: Engine, family: BasicFamily, seed: number, edits: Edits) => {
  const { points, problem } = taskFor(engine, family, seed, edits);
  const best = solve(engine, problem, true);
  const { scores } = engine.evaluate(problem, best.coefficients);
  const { min, max } = engine.summarize(scores);
  const targets = problem.columns[problem.target];
  // A Gaussian's scores are in the units of y. A count's are logarithms, whatever the data.
  const [left, right] = family === "gaussian" ? [0, 0] : [-1, 3];
  const plane: Plane =
    points.isOwn && family !== "binomial"
      ? {
          x: around([Math.min(min, left), Math.max(max, right)]),
          y: around([Math.min(0, ...targets), Math.max(0, ...targets)]),
        }
      : PLANES[family];

  const etas = [Math.min(plane.x[0], OVERSHOT[0]), ...linspace(plane.x, 90)];
  const inner: Range = family === "binomial" ? [-4, 4] : [Math.max(min, plane.x[0]), max];
  const places = linspace(inner, 5);
  const meansAt = (at: number[]): number[] => engine.respond(CANONICAL_LINK[family], at).means;
  // For the Gaussian, J is half the mean squared residual.
  const scale = Math.sqrt(2 * best.value) || 1e-9;
  const noises = meansAt(places).map(
    (mean, i): Noise => ({ score: places[i], outline: noiseAt(engine, family, mean, scale) }),
  );

  return {
    ...{ plane, noises, targets },
    /** The example that ends with the highest score. It has a knob. */
    lead: scores.indexOf(max),
    response: zip(etas, meansAt(etas)),
  };
});
