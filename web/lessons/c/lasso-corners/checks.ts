import { below, type Check, exactly, holds } from "../../../kit/index.ts";
import { contactsOf } from "./budget.ts";

export const checks: Check[] = [
  {
    measure(engine) {
      const trio = engine.sample("trio");
      const slopeAt = (l1: number): number =>
        engine.fit({ ...trio, model: { kind: "lasso", l1 } }).coefficients[1];
      return {
        slopes: exactly([0.5, 1, 1.5].map(slopeAt), [0.375, 0.25, 0.125]),
        zero: holds([2, 2.5, 100].every((l1) => slopeAt(l1) === 0)),
      };
    },
  },
  {
    measure(engine) {
      const { table, lasso } = contactsOf(engine, [2, 0.7], 0.4, 1);
      const problem = { ...table, loss: "squared", intercept: false, combine: "sum" } as const;
      // The gradient of half the summed squares is -X'r.
      const { gradient } = engine.evaluate(problem, lasso.at);
      const [used, dropped] = gradient.map((slope) => Math.abs(2 * slope) / lasso.penalty);
      return {
        corner: holds(lasso.at[0] !== 0 && lasso.at[1] === 0),
        used: exactly(used, 1),
        dropped: below(dropped, 1),
      };
    },
  },
];
