import { type Check, exactly } from "../../../kit/index.ts";
import { shares, spectrumOf } from "./bowl.ts";

export const checks: Check[] = [
  {
    setup: "balanced",
    measure(engine) {
      // The rate is read from the factors of a run at the best step, not from its own formula.
      const bestRate = (eigenvalues: number[]): number =>
        Math.max(...shares(engine, eigenvalues, spectrumOf(engine, eigenvalues).bestStep));
      return {
        mild: exactly(bestRate([0.25, 1, 3]), 0.846154),
        removed: exactly(1 - bestRate([1, 6e7]), 3.33333e-8),
      };
    },
  },
];
