import { type Check, exactly } from "../../../kit/index.ts";
import { checks as collinear } from "../collinear-columns/checks.ts";
import { checks as learningRate } from "../learning-rate/checks.ts";
import { checks as polynomial } from "../polynomial-features/checks.ts";
import { checks as separable } from "../separable-data/checks.ts";
import { STOPS } from "../separable-data/run.ts";
import { checks as softmax } from "../softmax-regression/checks.ts";
import { houseWeights } from "./units.tsx";

function borrowed(card: string, inner: object, { measure }: Check): Check {
  return { setup: { card, inner }, measure };
}

export const checks: Check[] = [
  {
    setup: { card: "units", units: "converted" },
    measure(engine) {
      const { data, converted } = houseWeights(engine, false);
      const raw = engine.fit({ ...data, model: { kind: "ols" } }).coefficients;
      return { converted: exactly(converted, raw) };
    },
  },
  borrowed("lines", { degree: 12 }, polynomial[0]),
  borrowed("silence", { solver: "normal" }, collinear[1]),
  { setup: { card: "rising", reach: 2.01 }, measure: learningRate[1].measure },
  borrowed("zero", { data: "four", step: STOPS.length - 1 }, separable[0]),
  borrowed("softmax", { shift: [2, 1] }, softmax[0]),
];
