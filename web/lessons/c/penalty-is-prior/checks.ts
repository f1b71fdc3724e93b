import { type Check, exactly, type Posterior } from "../../../kit/index.ts";

const MEAN = [0.8, 0.6];
const COVARIANCE = [
  [0.4, -0.2],
  [-0.2, 4 / 15],
];

export const checks: Check[] = [
  {
    measure(engine) {
      const trio = engine.sample("trio");
      const together = engine.posterior({ ...trio, noise: 1, priorDeviation: 1 });
      let belief: Posterior = engine.posterior({ ...trio, noise: 1, priorDeviation: 1, seen: 0 });
      for (const [i, x] of trio.columns.x.entries()) {
        belief = engine.posterior({
          ...trio,
          columns: { x: [x], y: [trio.columns.y[i]] },
          noise: 1,
          priorMean: belief.mean,
          priorCovariance: belief.covariance,
        });
      }
      return {
        mean: exactly(together.mean, MEAN),
        covariance: exactly(together.covariance, COVARIANCE),
        meanInTurn: exactly(belief.mean, MEAN),
        covarianceInTurn: exactly(belief.covariance, COVARIANCE),
      };
    },
  },
  {
    measure(engine) {
      const request = { ...engine.sample("trio"), noise: 1, priorDeviation: 1, at: { x: [3] } };
      return { variance: exactly(engine.posterior(request).predictiveVariances[0], 2.6) };
    },
  },
];
