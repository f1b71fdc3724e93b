import { between, type Check } from "../../../kit/index.ts";
import { type Fits, fitsOf } from "./samples.ts";

const BATCH = 50;

export const checks: Check[] = [
  {
    *measure(engine) {
      const batches: Fits[] = [];
      for (let first = 0; first < 300; first += BATCH) {
        batches.push(fitsOf(engine, { n: 30, used: 10, seed: 1 }, BATCH, first));
        yield;
      }
      const train = engine.summarize(batches.flatMap((batch) => batch.train)).mean;
      const test = engine.summarize(batches.flatMap((batch) => batch.test)).mean;
      return {
        train: between(train, 0.94 * 0.666667, 1.06 * 0.666667),
        test: between(test, 0.96 * 1.526316, 1.04 * 1.526316),
      };
    },
  },
];
