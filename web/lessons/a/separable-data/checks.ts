import { below, between, type Check, exactly } from "../../../kit/index.ts";
import { descendInPieces } from "../../shared/long-descent.ts";
import { angleBetween, begin, LAMBDA, normOf, STOPS } from "./run.ts";

const UNTOUCHED = { penalty: false, edits: {}, seed: 1 };
const LAST = STOPS.length - 1;

export const checks: Check[] = [
  {
    setup: { data: "four", step: LAST },
    *measure(engine) {
      const { descent } = begin(engine, { ...UNTOUCHED, data: "four" });
      const run = yield* descendInPieces(engine, descent, [100, 100_000]);
      const angles = run.map(({ coefficients }) => angleBetween(coefficients, [-1, 2, 5]));
      return {
        norms: exactly(run.map(normOf), [3.988079, 10.088306]),
        angles: exactly(angles, [11.05744, 5.285935]),
      };
    },
  },
  {
    setup: { step: LAST },
    *measure(engine) {
      const { descent, widest } = begin(engine, { ...UNTOUCHED, data: "sep" });
      const run = yield* descendInPieces(engine, descent, [1000, 10_000, 100_000]);
      const [first, second, third] = run.map(normOf);
      const penalized = engine.optimum({ ...descent.problem, lambda: LAMBDA });
      return {
        ratio: between((third - second) / (second - first), 1, 1.3),
        angle: below(angleBetween(run[2].coefficients, widest.direction), 12),
        penalized: between(normOf(penalized), 2, 3),
      };
    },
  },
];
