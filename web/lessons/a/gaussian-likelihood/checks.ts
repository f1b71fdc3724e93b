import { between, type Check, exactly } from "../../../kit/index.ts";
import { houseResiduals, likeliestSigma, logLikelihood } from "./likelihood.ts";

/** Where the likelihood of the three points is greatest. */
export const TRIO_PEAK = { theta: [7 / 6, 0.5], sigma: Math.sqrt(1 / 18) } as const;

export const checks: Check[] = [
  {
    setup: TRIO_PEAK,
    measure(engine) {
      const problem = { ...engine.sample("trio"), loss: "squared" } as const;
      const [intercept, slope] = engine.optimum(problem).coefficients;
      const [best, raised] = [0, 1].map((lift) =>
        engine.evaluate(problem, [intercept + lift, slope]).slopes.map((value) => -value),
      );
      const costs = [0.5, 1, 2].map(
        (sigma) => logLikelihood(engine, best, sigma) - logLikelihood(engine, raised, sigma),
      );
      return {
        sigma: exactly(likeliestSigma(engine, best), 0.235702),
        costs: exactly(costs, [6, 1.5, 0.375]),
      };
    },
  },
  {
    setup: { data: "houses" },
    measure: (engine) => ({ sigma: between(houseResiduals(engine).profile.likeliest, 34, 46) }),
  },
];
