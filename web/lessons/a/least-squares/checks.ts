import { type Check, exactly } from "../../../kit/index.ts";

export const checks: Check[] = [
  {
    setup: "best",
    measure(engine) {
      const best = engine.optimum({ ...engine.sample("trio"), loss: "squared" });
      return {
        least: exactly(best.value, 0.0277778),
        best: exactly(best.coefficients, [7 / 6, 0.5]),
      };
    },
  },
];
