import type { Engine, NumericDataset } from "../../../kit/index.ts";

/** One step from `coefficients`, taken in both ways. */
export interface TwoSteps {
  scores: number[];
  weights: number[];
  responses: number[];
  byNewton: number[];
  byLeastSquares: number[];
}

export function newtonPath(engine: Engine, data: NumericDataset, steps: number): number[][] {
  const options = { method: "newton", lineSearch: false, maxIterations: steps } as const;
  const { trace } = engine.minimize({ ...data, loss: "logistic" }, options);
  return trace.map(({ coefficients }) => coefficients);
}

export function stepBothWays(engine: Engine, data: NumericDataset, start: number[]): TwoSteps {
  const problem = { ...data, loss: "logistic" } as const;
  const { scores, weights, workingResponses: responses } = engine.evaluate(problem, start);
  const oneStep = { lineSearch: false, tolerance: 0, maxIterations: 1 };
  const newton = engine.minimize(problem, { method: "newton", start, ...oneStep });
  const regression = engine.fit({
    columns: { ...data.columns, z: responses, w: weights },
    features: data.features,
    target: "z",
    model: { kind: "ols", weights: "w" },
  });
  return {
    ...{ scores, weights, responses },
    byNewton: newton.coefficients,
    byLeastSquares: regression.coefficients,
  };
}
