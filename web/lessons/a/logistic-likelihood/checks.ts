import { between, type Check, exactly } from "../../../kit/index.ts";
import { graded } from "../../shared/scoring.ts";
import { lossSlice, OTHER_STARTS, SEED } from "./slice.ts";

export const checks: Check[] = [
  {
    setup: { recipe: "four", starts: [0, 0, ...OTHER_STARTS], step: 0 },
    measure(engine) {
      const { value, gradient } = engine.evaluate({ ...engine.sample("four"), loss: "logistic" });
      return { cost: exactly(value, Math.LN2), gradient: exactly(gradient, [0, -0.5, -0.5]) };
    },
  },
  {
    setup: {},
    measure(engine) {
      const { data, best } = lossSlice(engine, { recipe: "blobs", seed: SEED, edits: {} });
      const rule = { kind: "sign" as const, coefficients: best.coefficients };
      const { accuracy } = graded(engine, { features: data.features, rule }, data);
      return { accuracy: between(accuracy, 0.8, 0.94) };
    },
  },
];
