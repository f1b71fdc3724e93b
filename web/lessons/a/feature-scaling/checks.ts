import { above, below, between, type Check } from "../../../kit/index.ts";
import { rivals } from "./units.ts";

export const checks: Check[] = [
  {
    setup: { unit: 1 },
    measure(engine) {
      const { raw, thousands, standard } = rivals(engine, 1, {});
      return {
        raw: between(raw.conditionNumber, 3e7, 8e7),
        thousands: between(thousands.conditionNumber, 140, 300),
        standard: between(standard.conditionNumber, 10, 25),
      };
    },
  },
  {
    setup: { standardized: true },
    measure(engine) {
      const { raw, thousands, standard } = rivals(engine, 1, {});
      return {
        raw: above(raw.stepsNeeded, 1e8),
        thousands: between(thousands.stepsNeeded, 900, 2500),
        standard: below(standard.stepsNeeded, 220),
      };
    },
  },
];
