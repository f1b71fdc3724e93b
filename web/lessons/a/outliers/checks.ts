import { above, below, between, type Check } from "../../../kit/index.ts";
import { CLUSTER, fitUnder, type Noise, spoiltLine } from "./contest.ts";

export const checks: Check[] = [
  {
    setup: { count: 5 },
    measure(engine) {
      const slope = (noise: Noise, count: number): number =>
        fitUnder(engine, noise, spoiltLine(engine, 1, {}, count, CLUSTER)).coefficients[1];
      return {
        clean: between(slope("gaussian", 0), 2.3, 3.7),
        spoilt: below(slope("gaussian", 5), 0),
        absolute: above(slope("laplace", 5), 1.8),
      };
    },
  },
];
