import { type Check, exactly } from "../../../kit/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { widestStreet } from "../../shared/widest-street.ts";
import { clearance } from "./clearance.ts";

export const checks: Check[] = [
  {
    setup: { data: "four", line: [0, 1, 2], shake: 1 },
    measure(engine) {
      const four = engine.sample("four");
      const { coefficients, margin } = widestStreet(engine, four);
      const perceptron = engine.fit({ ...four, model: { kind: "perceptron", order: "listed" } });
      return {
        weights: exactly(biasLast(coefficients), [0.4, 0.8, -0.2]),
        margin: exactly(margin, 1.118034),
        perceptron: exactly(clearance(engine, four, perceptron.coefficients).gamma, 0.894427),
      };
    },
  },
];
