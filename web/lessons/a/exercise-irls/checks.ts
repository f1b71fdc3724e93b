import { type Check, exactly } from "../../../kit/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { newtonPath, stepBothWays } from "./step.ts";

export const checks: Check[] = [
  {
    measure(engine) {
      const tumours = engine.sample("tumour", { seed: 1 });
      const differences = newtonPath(engine, tumours, 7).map((start) => {
        const { byNewton, byLeastSquares } = stepBothWays(engine, tumours, start);
        return engine.compare(byNewton, byLeastSquares).largestError;
      });
      const first = stepBothWays(engine, engine.sample("four"), [0, 0, 0]);
      return {
        difference: exactly(Math.max(...differences), 0),
        newton: exactly(biasLast(first.byNewton), [0, 2, 0]),
        squares: exactly(biasLast(first.byLeastSquares), [0, 2, 0]),
      };
    },
  },
];
