import { above, below, between, type Check, exactly, holds } from "../../../kit/index.ts";
import { pureNewton, race } from "./runs.ts";

/** The root of sinh(theta) = 2 theta: from here a step lands on its own mirror image. */
export const EDGE = 2.177319;

export const checks: Check[] = [
  {
    setup: { start: 1 },
    measure(engine) {
      const after = (start: number, steps: number): number =>
        pureNewton(engine, start, steps).coefficients[0];
      const outside = [EDGE + 1e-6, -EDGE - 1e-6, 2.5, 3].map((start) =>
        Math.abs(after(start, 30)),
      );
      return {
        next: exactly(after(1, 1), -0.175201),
        mirror: exactly(after(EDGE, 1), -EDGE),
        inside: exactly(after(EDGE - 1e-6, 30), 0),
        outside: holds(outside.every((distance) => distance > 10)),
      };
    },
  },
  {
    measure(engine) {
      const { newton, descent } = race(engine, 1, {});
      const norms = newton.trace.map(({ gradientNorm }) => gradientNorm);
      const ratios = norms
        .slice(1)
        .flatMap((next, k) => (norms[k] > 1e-7 ? next / norms[k] ** 2 : []));
      return {
        converged: holds(newton.status === "converged"),
        newton: between(newton.iterations, 1, 8),
        descent: above(descent.iterations, 100),
        ratio: below(Math.max(...ratios), 35),
      };
    },
  },
];
