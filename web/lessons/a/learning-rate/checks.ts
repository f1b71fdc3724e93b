import { between, type Check, exactly } from "../../../kit/index.ts";
import { houseValley } from "./descent.ts";

export const checks: Check[] = [
  {
    setup: { reach: 1.86 },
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
    setup: { reach: 2.01 },
    measure(engine) {
      const { problem, spectrum } = houseValley(engine, 1);
      const stepSize = 2.01 / spectrum.values[2];
      const { stepsNeeded } = engine.forecast(problem, { stepSize, ratio: 1e8 });
      return { steps: between(stepsNeeded, 1020, 1070) };
    },
  },
];
