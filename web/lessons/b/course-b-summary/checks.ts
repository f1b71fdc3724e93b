import { above, type Check } from "../../../kit/index.ts";
import { graded, testSample } from "../../shared/scoring.ts";
import { TRAINERS } from "./models.ts";

export const checks: Check[] = [
  {
    setup: { scene: "blobs", seed: 1 },
    *measure(engine) {
      const blobs = engine.sample("blobs", { seed: 1 });
      const fresh = testSample(engine, "blobs", { seed: 1 });
      const measures: Record<string, ReturnType<typeof above>> = {};
      for (const name of ["logistic", "svm", "perceptron"] as const) {
        const [coefficients] = TRAINERS[name](engine, blobs, 1, 2).rows;
        const predictor = {
          features: blobs.features,
          rule: { kind: "sign" as const, coefficients },
        };
        measures[name] = above(graded(engine, predictor, fresh).accuracy, 0.84);
        yield;
      }
      return measures;
    },
  },
];
