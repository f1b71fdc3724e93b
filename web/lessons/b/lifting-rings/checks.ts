import { type Check, exactly, holds, type NumericDataset } from "../../../kit/index.ts";
import { widestStreet } from "../../shared/widest-street.ts";

export const checks: Check[] = [
  {
    setup: { data: "diamonds" },
    measure(engine) {
      const eight = engine.sample("diamonds");
      const lifted = engine.expand(eight, { kind: "squares" }) as NumericDataset;
      const { coefficients, margin } = widestStreet(engine, lifted);
      const [b, w1, w2] = coefficients;
      return {
        before: holds(widestStreet(engine, eight).status === "no-finite-optimum"),
        crossings: exactly([-b / w1, -b / w2], [2.5, 2.5]),
        margin: exactly(margin, 1.06066),
        radius: exactly(Math.sqrt(-b / w1), 1.581139),
      };
    },
  },
];
