import { above, below, type Check } from "../../../kit/index.ts";
import { FAR, fitBoth, tumours, withoutExtras } from "./cuts.ts";

export const checks: Check[] = [
  {
    setup: { place: FAR },
    measure(engine) {
      const before = withoutExtras(engine, 1);
      const after = fitBoth(engine, tumours(engine, 1, FAR, false));
      return {
        squared: above(after.squared.cut - before.squared.cut, 0.45),
        logistic: below(Math.abs(after.logistic.cut - before.logistic.cut), 0.001),
      };
    },
  },
];
