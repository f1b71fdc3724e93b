import { above, below, type Check, exactly, holds } from "../../../kit/index.ts";
import { modelOf, pathOf, tally, testError } from "./paths.ts";

const SEED = 1;

export const checks: Check[] = [
  {
    setup: "empty",
    measure(engine) {
      const { data, penalties } = pathOf(engine, SEED, "lasso");
      // With centred features, the gradient of half the summed squares at 0 is -X'(y - mean y).
      const problem = { ...engine.standardize(data), loss: "squared", combine: "sum" } as const;
      const largest = 2 * Math.max(...engine.evaluate(problem).gradient.slice(1).map(Math.abs));
      const countAt = (penalty: number): number => {
        const { coefficients } = engine.fit({ ...data, model: modelOf("lasso", penalty) });
        return coefficients.slice(1).filter((slope) => slope !== 0).length;
      };
      return {
        largest: exactly(penalties[0], largest),
        empty: holds([1, 1.001, 10].every((times) => countAt(times * penalties[0]) === 0)),
        entered: exactly(countAt(0.999 * largest), 1),
      };
    },
  },
  {
    setup: "revealed",
    measure(engine) {
      const { slopes, truth, penalties, best, plainError } = pathOf(engine, SEED, "lasso");
      const { real, spurious } = tally(slopes[best], truth);
      const error = testError(engine, SEED, modelOf("lasso", penalties[best]));
      return {
        real: exactly(Number(real), 5),
        spurious: above(Number(spurious), 0),
        ratio: below(error / Number(plainError), 0.95),
      };
    },
  },
];
