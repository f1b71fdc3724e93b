import { type Check, exactly } from "../../../kit/index.ts";
import { LEARNERS } from "./learners.ts";

export const checks: Check[] = [
  {
    setup: { start: -10, step: 0 },
    measure(engine) {
      const [bce, mse] = LEARNERS.map(({ loss }) => engine.loss(loss, [-10, -5, 0], 1).slopes);
      return {
        bce: exactly(bce, [-0.999955, -0.993307, -0.5]),
        mse: exactly(mse, [-4.539375e-5, -0.00660356, -0.125]),
      };
    },
  },
  {
    measure(engine) {
      const slopeAtZero = (family: "gaussian" | "binomial" | "poisson", y: number): number =>
        engine.loss({ loss: "glm", family }, [0], y).slopes[0];
      return {
        identity: exactly(slopeAtZero("gaussian", 3), 0 - 3),
        sigmoid: exactly(slopeAtZero("binomial", 1), 0.5 - 1),
        softmax: exactly(engine.softmax([0, 0, 0]).crossEntropy.gradient[0], 1 / 3 - 1),
        exp: exactly(slopeAtZero("poisson", 3), 1 - 3),
      };
    },
  },
];
