import { above, type Check, exactly, holds } from "../../../kit/index.ts";
import { casesOf, SEED, START } from "./cases.ts";
import { logistic, METHODS, PRIOR_DEVIATION, rowsOf, withPrior } from "./works.ts";

const NUDGE = 1e-5;

export const checks: Check[] = [
  {
    setup: "posterior",
    measure(engine) {
      const { table } = casesOf(engine, SEED, {});
      const prior = { kind: "gaussian", scale: PRIOR_DEVIATION } as const;
      const logPosterior = (theta: number[]): number =>
        engine.summarize(engine.density(prior, theta).logDensities).sum -
        engine.evaluate({ ...logistic(table), combine: "sum" }, theta).value;
      const ridge = engine.optimum(withPrior(table)).coefficients;
      const nudged = (j: number, by: number): number =>
        logPosterior(ridge.map((weight, k) => (k === j ? weight + by : weight)));
      const slopes = ridge.map((_, j) => (nudged(j, NUDGE) - nudged(j, -NUDGE)) / (2 * NUDGE));
      return { slope: exactly(Math.hypot(...slopes), 0) };
    },
  },
  {
    setup: "newton",
    measure(engine) {
      const { table } = casesOf(engine, SEED, {});
      const { fits, rival = [] } = METHODS.boyd(engine, table, START);
      const lossAt = (theta: number[]): number => engine.evaluate(logistic(table), theta).value;
      return {
        rise: above(lossAt(rival[1]) / lossAt(rival[0]), 1),
        falls: holds(fits.slice(1).every((fit, k) => lossAt(fit) <= lossAt(fits[k]) + 1e-12)),
        end: exactly(fits[fits.length - 1], engine.optimum(logistic(table)).coefficients, 1e-4),
      };
    },
  },
  {
    setup: "endless",
    measure(engine) {
      const { table } = casesOf(engine, SEED, {});
      const { fits, kept = [] } = METHODS.soudry(engine, table, START);
      const { status } = engine.optimum(logistic(rowsOf(table, kept)));
      const [, bestSlope] = engine.optimum(logistic(table)).coefficients;
      return {
        unbounded: holds(status === "no-finite-optimum"),
        slope: above(fits[fits.length - 1][1], 2 * bestSlope),
      };
    },
  },
];
