import { between, type Check, exactly } from "../../../kit/index.ts";
import { polynomial, worldOf } from "./split.ts";

const NOISE = 0.3;
const setup = { degree: 3 };
const GRID = { noise: "usual", edits: {}, seed: 1 } as const;

export const checks: Check[] = [
  {
    setup,
    measure(engine) {
      const { rungs } = worldOf(engine, GRID);
      const formula = rungs.map((_, degree) => (NOISE ** 2 * (degree + 1)) / 20);
      const variances = rungs.map(({ variance }) => variance);
      return {
        variance: exactly(variances[3], 0.018),
        everyDegree: { ...exactly(variances, formula), shown: null },
        line: exactly(rungs[1].bias, 0.192756),
        cubic: exactly(rungs[3].bias, 0.00392),
      };
    },
  },
  {
    setup,
    measure(engine) {
      const { rungs, best } = worldOf(engine, GRID);
      return { best: exactly(best, 3), least: exactly(rungs[best].total, 0.11192) };
    },
  },
  {
    setup,
    measure(engine) {
      const grid = engine.sample("grid");
      const { predictions } = engine.refit({
        ...polynomial(grid, 3),
        resample: "noise",
        noise: NOISE,
        draws: 500,
        at: grid.columns,
      });
      const { mean } = engine.summarize(predictions.variances);
      return { variance: between(mean, 0.9 * 0.018, 1.1 * 0.018) };
    },
  },
];
