import { type Engine, memo } from "../../../kit/index.ts";
import { linspace, logspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { graded, testSample } from "../../shared/scoring.ts";

export const SEED = 4;
export const BANDWIDTHS: Range = [0.005, 10];

const QUERIES = linspace([0, 1], 201);
/** Past 1 the error is flat, so two more values are enough. */
const SWEEP = [...logspace([BANDWIDTHS[0], 1], 17), 3, BANDWIDTHS[1]];

export const sineData = memo((engine: Engine, seed: number) => {
  const train = engine.sample("sine", { seed });
  return {
    train,
    test: testSample(engine, "sine", { seed, n: 1000 }),
    globalLine: engine.fit({ ...train, model: { kind: "ols" } }),
  };
});

/** All that one bandwidth decides: moving the query changes none of it. */
export const smoother = memo((engine: Engine, seed: number, tau: number) => {
  const { train, test } = sineData(engine, seed);
  const fit = engine.fit({ ...train, model: { kind: "lwr", tau } });
  return {
    fit,
    curve: zip(QUERIES, engine.predict(fit, { x: QUERIES }).values),
    error: graded(engine, fit, test).meanSquaredError,
  };
});

/** The test error against the bandwidth, one more point at each yield. */
export function* sweep(engine: Engine, seed: number): Generator<Point[], void> {
  const { train, test } = sineData(engine, seed);
  const errors: Point[] = [];
  for (const tau of SWEEP) {
    const fit = engine.fit({ ...train, model: { kind: "lwr", tau } });
    errors.push([tau, graded(engine, fit, test).meanSquaredError]);
    yield [...errors];
  }
}
