import { above, between, type Check } from "../../../kit/index.ts";
import { examples } from "./learners.ts";

export const checks: Check[] = [
  {
    measure(engine) {
      const { theta, rSquared } = examples(engine, 1).houses;
      return { slope: between(theta[1], 0.125, 0.143), explained: above(rSquared, 0.86) };
    },
  },
];
