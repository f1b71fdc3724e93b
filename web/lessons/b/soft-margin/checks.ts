import { above, type Check, exactly } from "../../../kit/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { softStreet, widestStreet } from "../../shared/widest-street.ts";

export const checks: Check[] = [
  {
    setup: { data: "four", C: 0.2 },
    measure(engine) {
      const four = engine.sample("four");
      const { coefficients, objective } = softStreet(engine, four, 0.2, 1e-9);
      const hard = widestStreet(engine, four).coefficients;
      const distances = [0.4, 1, 100].map(
        (C) => engine.compare(softStreet(engine, four, C, 1e-9).coefficients, hard).largestError,
      );
      return {
        weights: exactly(biasLast(coefficients), [0.338462, 0.492308, -0.169231]),
        objective: exactly(objective, 0.313846),
        distances: exactly(distances, [0, 0, 0]),
      };
    },
  },
  {
    setup: { data: "blobs", seed: 1, C: 0.01 },
    measure(engine) {
      const blobs = engine.sample("blobs", { seed: 1 });
      const [cheap, dear] = [0.01, 10].map((C) => softStreet(engine, blobs, C).support.length);
      return { more: above(cheap - dear, 40) };
    },
  },
];
