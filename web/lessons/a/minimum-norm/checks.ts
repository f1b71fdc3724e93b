import { below, type Check, exactly } from "../../../kit/index.ts";
import { ONE_EXAMPLE, STEP_SIZE, wideProblem } from "./problems.ts";

export const checks: Check[] = [
  {
    setup: { start: [2, -1] },
    measure(engine) {
      const endFrom = (start: number[]): number[] =>
        engine.minimize(ONE_EXAMPLE, { method: "gd", stepSize: STEP_SIZE, start }).coefficients;
      return {
        fromZero: exactly(endFrom([0, 0]), [1, 2]),
        fromAside: exactly(endFrom([2, -1]), [3, 1]),
      };
    },
  },
  {
    setup: { drift: 0 },
    measure(engine) {
      const { training, shortest } = wideProblem(engine, 1);
      const stepSize = engine.spectrum(engine.evaluate(training).hessian).stepLimit / 2;
      const budget = { maxIterations: 1000, tolerance: 0, trace: { every: 1000 } };
      const { coefficients } = engine.minimize(training, { method: "gd", stepSize, ...budget });
      const difference = coefficients.map((weight, j) => weight - shortest[j]);
      return { distance: below(engine.summarize(difference).norm, 1e-10) };
    },
  },
];
