import { above, below, type Check, exactly, holds } from "../../../kit/index.ts";
import { judged } from "./calibration.ts";
import { clouds, SEED } from "./clouds.ts";
import { liftedXor } from "./xor.ts";

export const checks: Check[] = [
  {
    setup: { limit: "xor", line: [0, 0, 0], product: 1 },
    measure(engine) {
      const lifted = liftedXor(engine);
      const { scores } = engine.evaluate({ ...lifted, loss: "zero-one" }, [0, 0, 0, 1]);
      const margins = scores.map((score, i) => lifted.columns.s[i] * score);
      return {
        inseparable: holds(engine.mistakeBound(engine.sample("xor")).margin === null),
        margins: exactly(margins, [1, 1, 1, 1]),
      };
    },
  },
  {
    measure(engine) {
      const { study } = clouds(engine, SEED, {});
      const { plattError, logisticError } = study;
      return {
        steep: above(judged(engine, study, [0, 5], 0.5).calibrationError, 0.07),
        platt: below(plattError, 0.04),
        logistic: below(logisticError, 0.06),
      };
    },
  },
];
