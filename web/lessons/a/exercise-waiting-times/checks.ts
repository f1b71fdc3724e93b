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
    setup: "best",
    measure(engine) {
      const { best } = waits(engine, "log", SEED, {});
      const { truth } = engine.sample("waits");
      return { miss: below(engine.compare(best.coefficients, truth).largestError, 0.35) };
    },
  },
];
