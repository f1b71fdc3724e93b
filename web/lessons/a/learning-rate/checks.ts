import { between, type Check, exactly } from "../../../kit/index.ts";
import { houseValley } from "./descent.ts";

export const checks: Check[] = [
  {
    setup: "bestStep",
    measure(engine) {
      const given = engine.spectrum([
        [0.144, 0, 0],
        [0, 1, 0],
        [0, 0, 1.856],
      ]);
      return {
        limit: exactly(given.stepLimit, 1.077586),
        best: exactly(given.bestStep, 1),
        rate: exactly(given.bestRate, 0.856),
        kappa: exactly(given.conditionNumber, 12.888889),
      };
    },
  },
  {
    setup: "justOver",
    measure(engine) {
      const { problem, spectrum } = houseValley(engine, 1, {});
      const stepSize = 2.01 / spectrum.values[2];
      const options = { stepSize, maxIterations: 1100, trace: { every: 1 } };
      const { trace } = engine.minimize(problem, { method: "gd", ...options });
      const least = engine.optimum(problem).value;
      const blown = trace.find(({ value }) => value - least >= 1e8 * (trace[0].value - least));
      return { steps: between(blown?.step ?? null, 1020, 1070) };
    },
  },
];
