import { below, type Check, exactly } from "../../../kit/index.ts";
import { SEED, waits } from "./waits.ts";

export const checks: Check[] = [
  {
    setup: { canonical: [-2, -2] },
    measure(engine) {
      const { logPartition, mean, variance } = engine.cumulants("gamma", -2);
      return {
        a: exactly(logPartition, -Math.LN2),
        mean: exactly(mean, 0.5),
        variance: exactly(variance, 0.25),
      };
    },
  },
  {
    setup: { link: "log", log: [0.52, 1.96] },
    measure(engine) {
      const { data, best } = waits(engine, "log", SEED);
      return { miss: below(engine.compare(best.coefficients, data.truth).largestError, 0.35) };
    },
  },
];
