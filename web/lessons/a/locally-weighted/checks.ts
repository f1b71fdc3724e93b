import { above, below, type Check } from "../../../kit/index.ts";
import { linspace } from "../../../marks/index.ts";
import { SEED, sineData, smoother } from "./smoother.ts";

export const checks: Check[] = [
  {
    setup: { tau: 0.06 },
    measure(engine) {
      const [narrow, good, wide] = [0.005, 0.06, 10].map(
        (tau) => smoother(engine, SEED, {}, tau).error,
      );
      return {
        good: below(good, 0.16),
        narrow: above(narrow / good, 1.5),
        wide: above(wide / good, 1.8),
      };
    },
  },
  {
    setup: { tau: 0.005 },
    measure(engine) {
      const x = linspace([0, 1], 101);
      const [narrow, wide] = [0.005, 100].map((tau) => smoother(engine, SEED, {}, tau).fit);
      const sizes = x.map((query) => engine.localFit(narrow, [query]).effectiveSize);
      const local = engine.predict(wide, { x }).values;
      const line = engine.fit({ ...sineData(engine, SEED, {}).training, model: { kind: "ols" } });
      const straight = engine.predict(line, { x }).values;
      return {
        median: below(engine.summarize(sizes).median, 1.4),
        gap: below(engine.compare(local, straight).largestError, 1e-4),
      };
    },
  },
];
