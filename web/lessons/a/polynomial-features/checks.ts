import { above, below, between, type Check, type Engine } from "../../../kit/index.ts";
import { bestDegree, ladder, type Rung, SEED } from "./ladder.ts";

function plainFits(engine: Engine): Rung[] {
  return ladder(engine, { seed: SEED, n: 15 }, {}, 0).rungs;
}

export const checks: Check[] = [
  {
    setup: { degree: 12 },
    measure(engine) {
      const rungs = plainFits(engine);
      const changes = rungs.slice(1).map(({ train }, k) => train - rungs[k].train);
      return { change: below(Math.max(...changes), 0) };
    },
  },
  {
    setup: { degree: 3 },
    measure(engine) {
      const rungs = plainFits(engine);
      const best = bestDegree(rungs);
      return {
        best: between(best, 3, 7),
        line: above(rungs[1].test, 0.25),
        worse: above(rungs[12].test / rungs[best].test, 5),
        larger: above(rungs[12].norm / rungs[3].norm, 1e4),
      };
    },
  },
];
