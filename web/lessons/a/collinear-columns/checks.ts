import { above, type Check, exactly } from "../../../kit/index.ts";
import { SEED, SQUARE_METRES_PER_FOOT, solve, twinWeights, withMetres } from "./twins.ts";

export const checks: Check[] = [
  {
    setup: { solver: "svd" },
    measure(engine) {
      const raw = withMetres(engine, engine.sample("house", { seed: SEED }));
      const standardized = engine.standardize(raw);
      const [, alone] = solve(engine, { ...standardized, features: ["area", "bedrooms"] }, "qr");
      const shares = twinWeights(solve(engine, standardized, "svd")).map((w) => w / alone);
      const [feet, metres] = twinWeights(solve(engine, raw, "svd"));
      return {
        shares: exactly(shares, [0.5, 0.5]),
        ratio: exactly(metres / feet, SQUARE_METRES_PER_FOOT),
      };
    },
  },
  {
    setup: { solver: "normal" },
    measure(engine) {
      const problem = {
        ...engine.standardize(withMetres(engine, engine.sample("house", { seed: SEED }))),
        loss: "squared",
      } as const;
      const { conditionNumber } = engine.spectrum(engine.evaluate(problem).hessian);
      return { kappa: above(conditionNumber, 1e14) };
    },
  },
];
