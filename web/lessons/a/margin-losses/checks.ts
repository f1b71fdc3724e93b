import { type Check, exactly, type MarginLoss } from "../../../kit/index.ts";

export const checks: Check[] = [
  {
    setup: { point: [2.4, 1.8] },
    measure(engine) {
      const at = (loss: MarginLoss): number[] => engine.loss({ loss }, [-1, 0, 3]).losses;
      return {
        hinges: exactly(at("hinge"), [2, 1, 0]),
        logistics: exactly(at("logistic-base-2"), [1.894636, 1, 0.0700967]),
        squares: exactly(at("squared-margin"), [4, 1, 4]),
      };
    },
  },
];
