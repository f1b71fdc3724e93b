import { type Check, exactly, holds } from "../../../kit/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { alongRay, fourPoints } from "./ray.ts";

export const checks: Check[] = [
  {
    setup: { c: 1, lambda: 0.1 },
    measure(engine) {
      const plain = fourPoints(engine, 0);
      const penalized = engine.optimum(fourPoints(engine, 0.1));
      return {
        losses: exactly(
          [1, 2].map((c) => alongRay(engine, plain, c).value),
          [0.0605632, 0.00585918],
        ),
        unbounded: holds(engine.optimum(plain).status === "no-finite-optimum"),
        optimum: exactly(biasLast(penalized.coefficients), [0.872829, 1.204065, -0.221349]),
      };
    },
  },
];
