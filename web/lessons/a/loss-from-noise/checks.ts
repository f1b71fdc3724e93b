import { type Check, exactly } from "../../../kit/index.ts";
import { assess } from "./noise.ts";

export const checks: Check[] = [
  {
    setup: { y: 1, score: 0 },
    measure: (engine) => ({
      gaussian: exactly(assess(engine, "gaussian", 0, [1]).losses[0], 1.418939),
      laplace: exactly(assess(engine, "laplace", 0, [1]).losses[0], 1.693147),
      poisson: exactly(assess(engine, "poisson", Math.log(2), [3]).losses[0], 1.712318),
    }),
  },
];
