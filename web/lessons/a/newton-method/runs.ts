import {
  type Edits,
  type Engine,
  memo,
  type Problem,
  pointSet,
  type Run,
} from "../../../kit/index.ts";
import { safeStep } from "../../shared/descent.ts";

/** One positive and one negative example, with only an intercept: J = log(1 + e^theta) - theta / 2. */
export const COIN: Problem = {
  columns: { y: [0, 1] },
  target: "y",
  features: [],
  loss: "logistic",
};

export function pureNewton(engine: Engine, start: number, maxIterations: number): Run {
  const options = { lineSearch: false, tolerance: 1e-12, maxIterations };
  return engine.minimize(COIN, { method: "newton", start: [start], ...options });
}

export const race = memo((engine: Engine, seed: number, edits: Edits) => {
  const data = pointSet(engine, "blobs", { seed }, edits);
  const problem = { ...data.table, loss: "logistic" } as const;
  const until = { tolerance: 1e-10, maxIterations: 1000 };
  return {
    data,
    best: engine.optimum(problem),
    newton: engine.minimize(problem, { method: "newton", lineSearch: false, ...until }),
    descent: engine.minimize(problem, {
      method: "gd",
      stepSize: safeStep(engine, problem),
      ...until,
    }),
  };
});
