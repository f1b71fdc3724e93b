import { above, below, between, type Check, type Engine, exactly } from "../../../kit/index.ts";
import { expectedError, samplesOf, stageAt } from "./sweep.ts";

const N = 40;

const stageOf = (engine: Engine, p: number) => stageAt(engine, samplesOf(engine, 1, N), p);

export const checks: Check[] = [
  {
    setup: "peak",
    *measure(engine) {
      return {
        few: between((yield* stageOf(engine, 10)).none.error, 1.1, 1.4),
        peak: above((yield* stageOf(engine, 40)).none.error, 15),
        many: between((yield* stageOf(engine, 100)).none.error, 0.6, 0.74),
        expectedFew: exactly(expectedError(10, N), 1.264138),
        expectedMany: exactly(expectedError(100, N), 0.667119),
      };
    },
  },
  {
    setup: "strong",
    *measure(engine) {
      return { tamed: below((yield* stageOf(engine, 40)).strong.error, 1) };
    },
  },
];
