import { above, below, type Check, exactly } from "../../../kit/index.ts";
import { fitted } from "./rivals.ts";

export const checks: Check[] = [
  {
    setup: { budget: 1 },
    measure(engine) {
      const { truth, features } = engine.sample("visits");
      const rule = { kind: "mean", link: "log", coefficients: truth } as const;
      const days = { budget: [0, 1, 1.5, 2.5], weekend: [0, 0, 1, 1] };
      const { values } = engine.predict({ features, rule }, days);
      return {
        weekday: exactly(values[1] / values[0], 3.004166),
        weekend: exactly(values[3] / values[2], 3.004166),
      };
    },
  },
  {
    setup: { budget: 0.1, day: "weekend" },
    measure(engine) {
      const { truth, poisson, lowest, lineError, poissonError, quartiles } = fitted(engine, 1, 300);
      const [quiet, , , busy] = quartiles.map(({ variance }) => variance ?? Number.NaN);
      return {
        miss: below(engine.compare(poisson.coefficients, truth).largestError, 0.2),
        dip: below(lowest, -2),
        errors: above(lineError / poissonError, 8),
        variances: above(busy / quiet, 7),
      };
    },
  },
];
