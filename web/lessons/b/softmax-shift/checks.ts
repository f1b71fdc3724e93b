import { type Check, exactly, holds } from "../../../kit/index.ts";

const PROBABILITIES = [0.0900306, 0.244728, 0.665241];

export const checks: Check[] = [
  {
    setup: { lift: 1000 },
    measure(engine) {
      const low = engine.softmax([1, 2, 3]);
      const high = engine.softmax([1001, 1002, 1003]);
      return {
        low: exactly(low.probabilities, PROBABILITIES),
        high: exactly(high.probabilities, PROBABILITIES),
        naiveWorksLow: holds(exactly(low.naive, PROBABILITIES).passes),
        naiveFailsHigh: holds(high.naive.every(Number.isNaN)),
      };
    },
  },
];
