import { above, below, between, type Check, exactly, holds } from "../../../kit/index.ts";
import { linspace } from "../../../marks/index.ts";
import { classWeights } from "./class-weights.tsx";
import { twinFits, twins } from "./no-error.tsx";
import { polynomial, TOP_DEGREE } from "./only-lines.tsx";
import { histories, SAFE_REACH } from "./rising-loss.tsx";
import { houseWeights } from "./units.tsx";
import { LAST_STEP, separable } from "./zero-loss.tsx";

const risesOf = (values: number[]): number[] =>
  values.slice(1).map((value, k) => value - values[k]);

export const checks: Check[] = [
  {
    setup: "converted",
    measure(engine) {
      const { data, converted } = houseWeights(engine, false, {});
      const raw = engine.fit({ ...data, model: { kind: "ols" } }).coefficients;
      return { converted: exactly(converted, raw) };
    },
  },
  {
    setup: { degree: TOP_DEGREE },
    measure(engine) {
      const degrees = linspace([1, TOP_DEGREE], TOP_DEGREE);
      const errors = degrees.map((degree) => polynomial(engine, degree, {}).error);
      return { change: below(Math.max(...risesOf(errors)), 0) };
    },
  },
  {
    setup: ["silence", { solver: "normal" }],
    measure(engine) {
      const { hessian } = engine.evaluate({
        ...twinFits(engine, "normal", {}).data,
        loss: "squared",
      });
      return {
        kappa: above(engine.spectrum(hessian).conditionNumber, 1e14),
        spread: above(twins(engine, "normal", [0, 0], {}).spread, 10),
      };
    },
  },
  {
    setup: ["rising", { reach: 2.01 }],
    measure(engine) {
      const [safe, over] = [SAFE_REACH, 2.01].map((reach) =>
        histories(engine, reach, {}).train.map(([, loss]) => loss),
      );
      return {
        falls: holds(Math.max(...risesOf(safe)) < 1e-9),
        growth: above(over[over.length - 1] / over[0], 1e8),
      };
    },
  },
  {
    setup: ["zero", { step: LAST_STEP }],
    measure(engine) {
      const { trace, lengths } = separable(engine, {});
      return {
        // Far out the loss is about e^-t, and a Newton step adds 1 to t.
        ratio: between(trace[LAST_STEP - 1].value / trace[LAST_STEP].value, 2.6, 2.8),
        grows: holds(Math.min(...risesOf(lengths)) > 0.3),
      };
    },
  },
  {
    setup: ["softmax", { shift: [2, 1] }],
    measure(engine) {
      const [before, after] = [classWeights(engine, [0, 0], {}), classWeights(engine, [2, 1], {})];
      const { largestError } = engine.compare(before.probabilities, after.probabilities);
      return { shift: below(largestError, 1e-12) };
    },
  },
];
