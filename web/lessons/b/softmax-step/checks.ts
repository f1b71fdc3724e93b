import { type Check, exactly } from "../../../kit/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { lowered, updateAt, withNewPoint } from "./working.ts";

const PROBABILITIES = [0.00664835, 0.00664835, 0.986703];

export const checks: Check[] = [
  {
    measure(engine) {
      const { updated, after } = updateAt(engine, withNewPoint(engine.sample("four"), [0, 2]), 1);
      const [first, second, third] = updated.map(biasLast);
      return {
        first: exactly(first, [0, -2 / 3, -1 / 3]),
        second: exactly(second, [0, -2 / 3, -1 / 3]),
        third: exactly(third, [0, 4 / 3, 2 / 3]),
        scores: exactly(after.scores, [-5 / 3, -5 / 3, 10 / 3]),
      };
    },
  },
  {
    setup: { shift: 3 },
    measure(engine) {
      const update = updateAt(engine, withNewPoint(engine.sample("four"), [0, 2]), 1);
      const { before, after } = update;
      const shifted = lowered(engine, update, 3);
      return {
        probabilities: exactly(after.probabilities, PROBABILITIES),
        shifted: exactly(shifted.probabilities, PROBABILITIES),
        before: exactly(before.loss, 1.098612),
        after: exactly(after.loss, 0.0133859),
      };
    },
  },
];
