import { above, below, type Check, exactly, holds } from "../../../kit/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { accuracyOf, EPOCHS, fitPerceptron, SEED } from "./training.ts";

const COMMON = { alpha: 1, seed: SEED };

export const checks: Check[] = [
  {
    setup: { data: "four", alpha: 1, step: 1 },
    measure(engine) {
      const setting = { ...COMMON, data: "four", ties: "positive" } as const;
      const fit = fitPerceptron(engine, engine.sample("four"), setting);
      const xor = engine.sample("xor");
      return {
        halts: holds(fit.status === "converged"),
        weights: exactly(biasLast(fit.coefficients), [1, 1, -1]),
        updates: exactly(fit.mistakes, 1),
        inseparable: holds(engine.mistakeBound(xor).margin === null),
        reached: exactly(4 * accuracyOf(engine, xor, [-1, 1, 1]), 3),
      };
    },
  },
  {
    setup: { ties: "mistake", step: 10_000 },
    measure(engine) {
      const thin = engine.sample("thin", { seed: SEED });
      const fit = fitPerceptron(engine, thin, { ...COMMON, data: "thin", ties: "mistake" });
      const { bound } = engine.mistakeBound(thin);
      return {
        halts: holds(fit.status === "converged"),
        mistakes: below(fit.mistakes, Math.floor(bound ?? 0) + 1),
        // The recipe keeps |x1 + x2 - 0.5| >= 0.2 within [-2, 2]^2, so gamma >= 0.2 / 1.5 and R <= 3.
        bound: below(bound, (3 / (0.2 / 1.5)) ** 2),
      };
    },
  },
  {
    setup: { data: "blobs", ties: "mistake", step: 10_000 },
    measure(engine) {
      const blobs = engine.sample("blobs", { seed: SEED });
      const setting = { ...COMMON, data: "blobs", ties: "mistake" } as const;
      const fit = fitPerceptron(engine, blobs, setting, blobs.columns.y.length);
      const [, ...epochEnds] = fit.trace;
      const logistic = engine.optimum({ ...blobs, loss: "logistic" }).coefficients;
      const accuracies = epochEnds.map(({ weights }) => accuracyOf(engine, blobs, weights));
      const { min, max, mean } = engine.summarize(accuracies);
      return {
        neverHalts: holds(fit.status !== "converged" && epochEnds.length === EPOCHS),
        span: above(max - min, 0.05),
        deficit: above(accuracyOf(engine, blobs, logistic) - mean, 0.01),
      };
    },
  },
];
