import { below, type Check, exactly, type MarginLoss } from "../../../kit/index.ts";

/** log(1 + e^-t) = 1 at t = -log(e - 1). */
const CROSSING = -0.541325;

export const checks: Check[] = [
  {
    setup: { z: [0, -0.1] },
    measure(engine) {
      const at = (loss: MarginLoss, margins: number[]): number[] =>
        engine.loss({ loss }, margins).losses;
      const losses: MarginLoss[] = ["zero-one", "perceptron", "hinge", "logistic"];
      return {
        atZero: exactly(
          losses.flatMap((loss) => at(loss, [0])),
          [1, 0, 1, Math.LN2],
        ),
        crossing: exactly(at("logistic", [CROSSING])[0], 1),
        inside: below(at("logistic", [-0.54, -0.25, 0]), 1),
      };
    },
  },
];
