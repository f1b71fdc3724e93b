import { type Check, exactly } from "../../../kit/index.ts";
import { footOn } from "../../../marks/index.ts";
import { coefficientsOf, DIAGONAL, FAR, fittedBlobs, NEAR, read } from "./model.ts";

export const checks: Check[] = [
  {
    measure(engine) {
      const [near, far] = read(engine, coefficientsOf(DIAGONAL, 2), [NEAR, FAR]);
      const { coefficients } = fittedBlobs(engine, 1, {}).best;
      const onContour = [NEAR, FAR].map((point) => footOn(coefficients, point));
      const scaled = [0.1, 10].flatMap((factor) => {
        const weights = coefficients.map((value) => factor * value);
        return read(engine, weights, onContour).map(({ probability }) => probability);
      });
      return {
        scores: exactly([near.score, far.score], [0.01, 2]),
        near: exactly(near.probability, 0.5025),
        far: exactly(far.probability, 0.880797),
        scaled: exactly(scaled, [0.5, 0.5, 0.5, 0.5]),
      };
    },
  },
];
