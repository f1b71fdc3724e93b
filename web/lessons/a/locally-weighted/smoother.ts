import { around, type Edits, type Engine, memo, type Plane, pointSet } from "../../../kit/index.ts";
import { linspace, logspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { heldOut } from "../../shared/held-out.ts";
import { graded, testSample } from "../../shared/scoring.ts";
import { stretched } from "../../shared/stretched.ts";

export const SEED = 4;
export const BANDWIDTHS: Range = [0.005, 10];

const QUERIES = linspace([0, 1], 201);
/** Past 1 the error is flat, so two more values are enough. */
const SWEEP = [...logspace([BANDWIDTHS[0], 1], 17), 3, BANDWIDTHS[1]];

const freshPoints = memo((engine: Engine, seed: number) =>
  testSample(engine, "sine", { seed, n: 1000 }),
);

/** The reader's x then runs from 0 to 1, as the recipe's does. */
const OWN_PLANE: Plane = { x: around([0, 1]), y: [-1.9, 1.9] };

export const sineData = memo((engine: Engine, seed: number, edits: Edits) => {
  const data = stretched(pointSet(engine, "sine", { seed }, edits), OWN_PLANE);
  if (data.isOwn) return { data, ...heldOut(data.table) };
  return { data, training: data.table, test: freshPoints(engine, seed) };
});

/** All that one bandwidth decides: moving the query changes none of it. */
export const smoother = memo((engine: Engine, seed: number, edits: Edits, tau: number) => {
  const { training, test } = sineData(engine, seed, edits);
  const fit = engine.fit({ ...training, model: { kind: "lwr", tau } });
  return {
    fit,
    curve: zip(QUERIES, engine.predict(fit, { x: QUERIES }).values),
    error: graded(engine, fit, test).meanSquaredError,
  };
});

/** The test error against the bandwidth, one more point at each yield. */
export function* sweep(engine: Engine, seed: number, edits: Edits): Generator<Point[], void> {
  const { training, test } = sineData(engine, seed, edits);
  const errors: Point[] = [];
  for (const tau of SWEEP) {
    const fit = engine.fit({ ...training, model: { kind: "lwr", tau } });
    errors.push([tau, graded(engine, fit, test).meanSquaredError]);
    yield [...errors];
  }
}
