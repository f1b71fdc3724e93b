import { type Check, exactly } from "../../../kit/index.ts";

export const checks: Check[] = [
  {
    measure(engine) {
      const trio = engine.sample("trio");
      const fit = engine.fit({ ...trio, model: { kind: "ridge", lambda: 2 } });
      const [shrunk] = engine.shrinkage({ ...trio, penalties: [2] }).ridge;
      return {
        slope: exactly(fit.coefficients[1], 0.25),
        intercept: exactly(fit.coefficients[0], 17 / 12),
        freedom: exactly(shrunk.effectiveDf, 1.5),
      };
    },
  },
  {
    measure(engine) {
      const houses = engine.standardize(engine.sample("house"));
      const fit = engine.fit({ ...houses, model: { kind: "ridge", lambda: 50 } });
      const [shrunk] = engine.shrinkage({ ...houses, penalties: [50] }).ridge;
      return { shrunk: exactly(shrunk.coefficients, fit.coefficients) };
    },
  },
];
