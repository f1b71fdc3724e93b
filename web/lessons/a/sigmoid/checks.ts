import { type Check, exactly } from "../../../kit/index.ts";

export const checks: Check[] = [
  {
    setup: { slope: 1, cursor: 3 },
    measure(engine) {
      // The odds come from the probabilities here, so that the ratio is not true by construction.
      const { means, complements } = engine.respond("logit", [0, 1, -3, -2]);
      const odds = means.map((p, i) => p / complements[i]);
      return {
        sigmoid: exactly(means[1], 0.731059),
        ratios: exactly([odds[1] / odds[0], odds[3] / odds[2]], [Math.E, Math.E]),
      };
    },
  },
];
