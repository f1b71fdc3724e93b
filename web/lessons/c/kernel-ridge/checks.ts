import { below, type Check, exactly } from "../../../kit/index.ts";
import { lineThrough } from "../../../marks/index.ts";
import { LINEAR } from "./bumps.ts";

export const checks: Check[] = [
  {
    setup: "line",
    measure(engine) {
      const model = { kind: "kernel-ridge", ...LINEAR, lambda: 1 } as const;
      const fit = engine.fit({ ...engine.sample("trio"), model });
      const [left, right] = engine.predict(fit, { x: [-1, 3] }).values;
      return {
        weights: exactly(fit.dualWeights, [0.2, 0.6, 0]),
        line: exactly(lineThrough([-1, left], [3, right]), [0.8, 0.6]),
      };
    },
  },
  {
    setup: "smooth",
    measure(engine) {
      const model = { kind: "kernel-ridge", kernel: "rbf", gamma: 10, lambda: 0.1 } as const;
      const fit = engine.fit({ ...engine.sample("sine", { n: 50 }), model });
      const test = engine.sample("sine", { draw: 1, n: 1000 }).columns;
      const { meanSquaredError } = engine.compare(engine.predict(fit, test).values, test.y);
      return { error: below(meanSquaredError, 0.13) };
    },
  },
];
