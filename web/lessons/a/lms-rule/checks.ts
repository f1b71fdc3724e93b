import { type Check, exactly } from "../../../kit/index.ts";
import { BATCH, examples, update } from "./updates.ts";

export const checks: Check[] = [
  {
    setup: { alpha: 0.1 },
    measure(engine) {
      const { problem } = examples(engine, {});
      return {
        single: exactly(update(engine, problem, [0, 0], 2, 0.1), [0.2, 0.4]),
        batch: exactly(update(engine, problem, [0, 0], BATCH, 0.1), [0.166667, 0.2]),
      };
    },
  },
];
