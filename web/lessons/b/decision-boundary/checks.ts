import { type Check, exactly } from "../../../kit/index.ts";
import { readingAt } from "./reading.ts";

export const checks: Check[] = [
  {
    setup: { line: [-5, 3, 4], probe: [3, 4] },
    measure(engine) {
      const single = readingAt(engine, [-5, 3, 4], [3, 4]);
      const doubled = readingAt(engine, [-10, 6, 8], [3, 4]);
      return {
        score: exactly(single.score, 20),
        distance: exactly(single.distance, 4),
        doubledScore: exactly(doubled.score, 40),
        doubledDistance: exactly(doubled.distance, 4),
      };
    },
  },
];
