import { type Check, exactly } from "../../../kit/index.ts";
import { fitConstants, ORDINARY } from "./constant.ts";

export const checks: Check[] = [
  {
    setup: { delta: 1, densities: true },
    measure(engine) {
      const { squared, huber, absolute } = fitConstants(engine, [...ORDINARY, 100], 1);
      // The loss is 0 at r = 0, so the density there is 1 / Z.
      const [peak] = engine.density({ kind: "huber", delta: 1 }, [0]).densities;
      return {
        squared: exactly(squared, 22),
        absolute: exactly(absolute, 3),
        huber: exactly(huber, 3),
        normalizer: exactly(1 / peak, 2.92431),
      };
    },
  },
];
