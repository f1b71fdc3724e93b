import { above, between, type Check } from "../../../kit/index.ts";
import { SEED, selectedInside, selectedOutside } from "./pipeline.ts";

export const checks: Check[] = [
  {
    setup: "inside",
    *measure(engine) {
      const setup = { pool: 1000, kept: 10, seed: SEED };
      const { outside } = selectedOutside(engine, setup);
      const inside = yield* selectedInside(engine, setup);
      return {
        outside: above(outside.accuracy, 0.74),
        inside: between(inside.accuracy, 0.28, 0.72),
      };
    },
  },
];
