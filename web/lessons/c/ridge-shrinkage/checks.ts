import { type Check, exactly } from "../../../kit/index.ts";
import { errorOf, filterOf, problemOf } from "./estimates.ts";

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
      const problem = problemOf(engine, { correlation: 0.9, edits: {}, seed: 1 }, [1, 0.5]);
      const { ridge, singularValues } = filterOf(engine, problem.table, [3]);
      const [{ factors }] = ridge;
      const truth = problem.at.mean;
      // The explanation's formula, with unit noise.
      const bias = Math.hypot(...factors.map((share, j) => (1 - share) * truth[j])) ** 2;
      const variance = Math.hypot(...factors.map((share, j) => share / singularValues[j])) ** 2;
      const split = errorOf(engine, problem, 3);
      return { bias: exactly(split.bias, bias), variance: exactly(split.variance, variance) };
    },
  },
];
