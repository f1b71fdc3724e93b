import { above, below, type Check } from "../../../kit/index.ts";
import { FAR, fitBoth, ordinary, withExtras } from "./cuts.ts";

export const checks: Check[] = [
  {
    setup: { place: FAR },
    measure(engine) {
      const cases = ordinary(engine, 1, {});
      const { before } = cases;
      const after = fitBoth(engine, withExtras(cases, FAR, false));
      return {
        squared: above(after.squared.cut - before.squared.cut, 0.45),
        logistic: below(Math.abs(after.logistic.cut - before.logistic.cut), 0.001),
      };
    },
  },
];
