import { below, between, type Check, exactly } from "../../../kit/index.ts";
import { errorOf, LAST_STEP, pathsOf } from "./paths.ts";

export const checks: Check[] = [
  {
    measure(engine) {
      const { data, stepSize, descent } = pathsOf(engine, 1, 1);
      const { trace } = engine.minimize(
        { ...data, loss: "squared", intercept: false },
        { method: "gd", stepSize, maxIterations: LAST_STEP },
      );
      const gaps = trace.map(
        ({ step, coefficients }) =>
          engine.compare(coefficients, descent[step].coefficients).largestError,
      );
      return { gap: exactly(Math.max(...gaps), 0), count: exactly(trace.length - 1, LAST_STEP) };
    },
  },
  {
    setup: "best",
    measure(engine) {
      const paths = pathsOf(engine, 1, 1);
      const best = errorOf(paths.descent[paths.bestStep]);
      return {
        toConverged: below(best / errorOf(paths.converged), 0.8),
        toRidge: between(best / paths.bestRidgeError, 0.92, 1.08),
      };
    },
  },
];
