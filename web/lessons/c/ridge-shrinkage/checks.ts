import { type Check, exactly } from "../../../kit/index.ts";
import { errorOf, filterOf, sweepOf } from "./estimates.ts";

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
  {
    measure(engine) {
      const { table, filter } = sweepOf(engine, 1, 0.9, [1, 0.5]);
      const split = errorOf(filterOf(engine, table, [3]).ridge[0], filter.singularValues, [1, 0.5]);
      // The predictions at these two rows are the two coefficients.
      const at = { x1: [1, 0], x2: [0, 1], mean: [1, 0.5] };
      const model = { kind: "ridge", lambda: 3, intercept: false } as const;
      const { variance, biasSquared } = engine.biasVariance({ ...table, model, noise: 1, at });
      return {
        bias: exactly(split.bias, 2 * Number(biasSquared)),
        variance: exactly(split.variance, 2 * variance),
      };
    },
  },
];
