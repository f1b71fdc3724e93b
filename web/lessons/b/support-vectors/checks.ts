import { between, type Check, exactly, pointSet } from "../../../kit/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { widestStreet } from "../../shared/widest-street.ts";

export const checks: Check[] = [
  {
    setup: { data: "four" },
    measure(engine) {
      const fit = widestStreet(engine, engine.sample("four"));
      const two = pointSet(engine, "four", {}, { 1: null, 2: null });
      const refit = widestStreet(engine, two.table);
      return {
        multipliers: exactly(fit.multipliers, [0.4, 0, 0, 0.4]),
        margins: exactly(fit.margins, [1, 1.4, 1.4, 1]),
        objectives: exactly([fit.objective, fit.dual], [0.4, 0.4]),
        weights: exactly(biasLast(refit.coefficients), biasLast(fit.coefficients)),
      };
    },
  },
  {
    measure(engine) {
      const { support } = widestStreet(engine, engine.sample("thin", { seed: 12 }));
      return { count: between(support.length, 2, 3) };
    },
  },
];
