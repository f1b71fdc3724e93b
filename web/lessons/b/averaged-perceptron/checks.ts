import { above, type Check, exactly } from "../../../kit/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { graded } from "../../shared/scoring.ts";
import { accuracyOf, samples, train } from "./training.ts";

export const checks: Check[] = [
  {
    measure(engine) {
      const { rule, coefficients } = engine.fit({
        ...engine.sample("four"),
        model: { kind: "perceptron", variant: "voted", order: "listed", epochs: 1 },
      });
      return {
        counts: exactly(rule.kind === "voted" ? rule.counts : null, [3, 1]),
        average: exactly(biasLast(coefficients), [1, 1.25, 0.75]),
      };
    },
  },
  {
    *measure(engine) {
      const { test, size, last } = samples(engine, 1, {});
      const fit = train(engine, { seed: 1, edits: {}, order: "shuffled" }, last, { every: size });
      yield;
      const voted = graded(engine, fit, test).accuracy;
      yield;
      const averaged = accuracyOf(engine, fit.coefficients, test);
      const epochEnds = fit.trace.slice(1).map(({ weights }) => accuracyOf(engine, weights, test));
      return {
        voted: above(voted, 0.84),
        averaged: above(averaged, 0.84),
        gain: above(averaged - engine.summarize(epochEnds).mean, 0.01),
      };
    },
  },
];
