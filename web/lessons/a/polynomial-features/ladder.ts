import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type PointSet,
  type Predictor,
  pointSet,
  type Report,
} from "../../../kit/index.ts";
import { graded, testSample } from "../../shared/scoring.ts";

export const SEED = 5;
export const TOP_DEGREE = 12;
/** The variance of the noise, 0.3^2. */
export const FLOOR = 0.09;

/** The fit of one degree, and how it does. */
export interface Rung {
  predictor: Predictor;
  report: Report;
  weights: number[];
  norm: number;
  train: number;
  test: number;
}

const freshPoints = memo((engine: Engine, seed: number) =>
  testSample(engine, "sine", { seed, n: 1000 }),
);

function solve(
  engine: Engine,
  table: NumericDataset,
  degree: number,
  lambda: number,
): Report & { coefficients: number[] } {
  const powers =
    degree > 0 ? engine.expand(table, { kind: "polynomial", degree }) : { ...table, features: [] };
  if (lambda > 0) return engine.optimum({ ...powers, loss: "squared", lambda });
  // The default cutoff would drop the smallest singular values, which is a penalty in disguise.
  return engine.fit({ ...powers, model: { kind: "ols", solver: "svd", cutoff: 1e-15 } });
}

/** The fits of every degree from 0 to the top. */
export const ladder = memo(
  (
    engine: Engine,
    sample: { seed: number; n: number },
    edits: Edits,
    lambda: number,
  ): { data: PointSet; fresh: NumericDataset; rungs: Rung[] } => {
    const data = pointSet(engine, "sine", sample, edits);
    const fresh = freshPoints(engine, sample.seed);
    const rungs = Array.from({ length: TOP_DEGREE + 1 }, (_, degree): Rung => {
      const report = solve(engine, data.table, degree, lambda);
      const weights = report.coefficients;
      // A constant is a line of slope 0.
      const predictor: Predictor = {
        features: ["x"],
        degree: Math.max(degree, 1),
        rule: { kind: "mean", coefficients: degree > 0 ? weights : [...weights, 0] },
      };
      return {
        predictor,
        report,
        weights,
        norm: engine.summarize(weights).norm,
        train: graded(engine, predictor, data.table).meanSquaredError,
        test: graded(engine, predictor, fresh).meanSquaredError,
      };
    });
    return { data, fresh, rungs };
  },
);

export function bestDegree(rungs: Rung[]): number {
  const errors = rungs.map(({ test }) => test);
  return errors.indexOf(Math.min(...errors));
}
