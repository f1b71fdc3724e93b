import { below, type Check, type Engine, exactly } from "../../../kit/index.ts";
import { type BasicFamily, FAMILIES, memberOf } from "../../shared/outcomes.tsx";

const BATCHES = 8;
const BATCH_SIZE = 25_000;

/** The mean and variance of 200,000 draws, taken in batches so that the page stays responsive. */
function* sampled(
  engine: Engine,
  family: BasicFamily,
  eta: number,
  seed: number,
): Generator<void, { mean: number; variance: number }> {
  const member = memberOf(engine, family, eta);
  const batches = [];
  for (let stream = 0; stream < BATCHES; stream++) {
    batches.push(engine.summarize(engine.draw(member, { n: BATCH_SIZE, seed, stream })));
    yield;
  }
  // The whole variance is that within the batches plus that between their means.
  const between = engine.summarize(batches.map(({ mean }) => mean));
  const within = engine.summarize(batches.map(({ variance }) => variance));
  return { mean: between.mean, variance: within.mean + between.variance };
}

export const checks: Check[] = [
  {
    setup: { family: "binomial", eta: -1 },
    measure(engine) {
      const { mean, variance } = engine.cumulants("binomial", -1);
      return { slope: exactly(mean, 0.268941), curvature: exactly(variance, 0.196612) };
    },
  },
  {
    setup: { family: "poisson", eta: 0 },
    *measure(engine) {
      const meanGaps: number[] = [];
      const varianceGaps: number[] = [];
      for (const family of FAMILIES) {
        for (const eta of [-1, 0, 1]) {
          const { mean, variance } = engine.cumulants(family, eta);
          const found = yield* sampled(engine, family, eta, meanGaps.length + 1);
          const standardError = Math.sqrt(variance / (BATCHES * BATCH_SIZE));
          meanGaps.push(Math.abs(found.mean - mean) / standardError);
          varianceGaps.push(100 * Math.abs(found.variance / variance - 1));
        }
      }
      return {
        means: below(Math.max(...meanGaps), 4),
        variances: below(Math.max(...varianceGaps), 2),
      };
    },
  },
];
