import { type Edits, type Engine, type GdaRule, memo, pointSet } from "../../../kit/index.ts";
import { along, linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { rescaled } from "../../shared/rescaled.tsx";
import { graded, testSample } from "../../shared/scoring.ts";

export const SIDE: Range = [-4, 4];
export const SLICE: Range = [-4, 4];
export const FEATURES = ["x1", "x2"];

/** A Gaussian: its centre, the direction of one axis in radians, and the deviation along each. */
export type Bell = readonly [x: number, y: number, angle: number, along: number, across: number];

export function axesOf([, , angle]: Bell): [Point, Point] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [
    [cos, sin],
    [-sin, cos],
  ];
}

/** The sum over both axes of deviation^2 u u'. */
function covarianceOf(bell: Bell): number[][] {
  const [u, v] = axesOf(bell);
  const entry = (i: number, j: number): number =>
    bell[3] ** 2 * u[i] * u[j] + bell[4] ** 2 * v[i] * v[j];
  const between = entry(0, 1);
  return [
    [entry(0, 0), between],
    [between, entry(1, 1)],
  ];
}

export function ruleOf(bells: readonly Bell[], priors = [0.5, 0.5]): GdaRule {
  return {
    kind: "gda",
    priors,
    means: bells.map(([x, y]) => [x, y]),
    covariances: bells.map(covarianceOf),
  };
}

export function withShapeOf([x, y]: Bell, [, , ...shape]: Bell): Bell {
  return [x, y, ...shape];
}

function bellsOf(engine: Engine, { means, covariances }: GdaRule): Bell[] {
  return means.map(([x, y], k) => {
    const { values, vectors } = engine.spectrum(covariances[k]);
    const angle = Math.atan(vectors[1][1] / vectors[1][0]);
    return [x, y, angle, Math.sqrt(values[1]), Math.sqrt(values[0])];
  });
}

/** The reader's own points have no fresh sample, so the models are scored on those same points. */
export const blobs = memo(
  (engine: Engine, seed: number, sharedCovariance: boolean, edits: Edits) => {
    const points = rescaled(pointSet(engine, "blobs", { seed }, edits), { x: SIDE, y: SIDE });
    const data = points.table;
    const test = points.isOwn ? data : testSample(engine, "blobs", { seed });
    const gda = engine.fit({ ...data, model: { kind: "gda", sharedCovariance } });
    const { coefficients } = engine.optimum({ ...data, loss: "logistic" });
    const logistic = { features: FEATURES, rule: { kind: "sign" as const, coefficients } };
    const logisticAccuracy = graded(engine, logistic, test).accuracy;
    return { points, test, gda, logistic, logisticAccuracy, fitted: bellsOf(engine, gda.rule) };
  },
);

/** The line through both centres, and the model's log-odds along it. */
export function sliceThrough(
  engine: Engine,
  rule: GdaRule,
): { ends: Point[]; logOdds: Point[]; posterior: Point[]; reach: number } {
  const [[x0, y0], [x1, y1]] = rule.means;
  const angle = Math.atan2(y1 - y0, x1 - x0);
  const at = (distance: number): Point =>
    along([(x0 + x1) / 2, (y0 + y1) / 2], [Math.cos(angle), Math.sin(angle)], distance);
  const distances = linspace(SLICE, 81);
  const points = distances.map(at);
  const columns = { x1: points.map(([x]) => x), x2: points.map(([, y]) => y) };
  const { scores } = engine.predict({ features: FEATURES, rule }, columns);
  return {
    ends: SLICE.map(at),
    logOdds: zip(distances, scores),
    posterior: zip(distances, engine.respond("logit", scores).means),
    reach: Math.hypot(x1 - x0, y1 - y0) / 2,
  };
}
