import { above, between, type Check, exactly } from "../../../kit/index.ts";
import { DRAWS, everyResample, sampleOf, slopesUpTo } from "./resamples.ts";

const ROWS = 200;

export const checks: Check[] = [
  {
    setup: "first",
    *measure(engine) {
      let absent = 0;
      for (let draw = 1; draw <= DRAWS; draw++) {
        const copies = engine.bootstrapCounts(ROWS, { seed: 1, draw });
        absent += copies.filter((times) => times === 0).length;
        if (draw % 50 === 0) yield;
      }
      return {
        chance: exactly((1 - 1 / ROWS) ** ROWS, 0.366958),
        // The observed share has a standard error of 0.001.
        share: between(absent / (ROWS * DRAWS), 0.366958 - 0.004, 0.366958 + 0.004),
      };
    },
  },
  {
    *measure(engine) {
      const setup = { spread: 1, edits: {}, seed: 1 };
      const { classical, robust } = sampleOf(engine, setup);
      const slopes = slopesUpTo(yield* everyResample(engine, setup), DRAWS);
      const finalSpread = engine.summarize(slopes).deviation;
      return {
        overRobust: between(finalSpread / Number(robust), 0.85, 1.15),
        overClassical: above(finalSpread / Number(classical), 1.35),
      };
    },
  },
];
