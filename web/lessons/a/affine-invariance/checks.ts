import { above, type Check, exactly } from "../../../kit/index.ts";
import { descendInPieces } from "../../shared/long-descent.ts";
import { disagreement, newtonRun, race, STOPS, stretched } from "./runs.ts";

const BLOBS = { seed: 1, edits: {} };

export const checks: Check[] = [
  {
    setup: { stretch: 1000 },
    measure(engine) {
      const [plain, wide] = [stretched(engine, BLOBS, 1), stretched(engine, BLOBS, 1000)];
      const [before, after] = [plain, wide].map((data) => newtonRun(engine, data).coefficients);
      return {
        difference: exactly(disagreement(engine, plain, wide), 0),
        ratios: exactly(
          before.map((weight, j) => weight / after[j]),
          [1, 1000, 1],
        ),
      };
    },
  },
  {
    setup: { stretch: 1000, step: STOPS.length - 1 },
    *measure(engine) {
      const { descent, best } = race(engine, BLOBS, 1000, 0);
      const [end] = yield* descendInPieces(engine, descent, [10_000]);
      return { gap: above(end.value - best.value, 0.05) };
    },
  },
];
