import { above, between, type Check } from "../../../kit/index.ts";
import { housesOf } from "./learners.ts";

export const checks: Check[] = [
  {
    measure(engine) {
      const { theta, data } = housesOf(engine, 1, {});
      const { rSquared } = engine.fit({ ...data.table, model: { kind: "ols" } });
      return { slope: between(theta[1], 0.125, 0.143), explained: above(rSquared, 0.86) };
    },
  },
];
