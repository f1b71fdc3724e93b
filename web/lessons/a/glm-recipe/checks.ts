import { above, below, between, type Check, exactly, holds } from "../../../kit/index.ts";
import { solve, taskFor } from "./newton-run.ts";

export const checks: Check[] = [
  {
    setup: { family: "gaussian" },
    measure(engine) {
      const run = solve(engine, taskFor(engine, "gaussian", 1, {}).problem, true);
      return {
        steps: exactly(run.iterations, 1),
        norm: below(run.trace[1].gradientNorm, 1e-10),
      };
    },
  },
  {
    setup: { halving: false },
    measure(engine) {
      const problem = taskFor(engine, "poisson", 1, {}).problem;
      const [damped, full] = [true, false].map((halving) => solve(engine, problem, halving));
      return {
        arrive: holds(
          [damped, full].every((run) => run.trace[run.iterations].gradientNorm < 1e-10),
        ),
        first: exactly(damped.trace[1].stepSize, 0.25),
        damped: between(damped.iterations, 1, 7),
        jump: above(full.trace[1].gradientNorm / full.trace[0].gradientNorm, 1000),
        full: between(full.iterations, 13, 18),
      };
    },
  },
];
