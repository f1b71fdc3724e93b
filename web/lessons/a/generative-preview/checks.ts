import {
  above,
  type Check,
  exactly,
  type GdaRule,
  type NaiveBayesRule,
  type Predictor,
  type SignRule,
} from "../../../kit/index.ts";

import { type Bell, blobs, ruleOf } from "./bells.ts";
import { spamFilter } from "./words.ts";

export const TRUE_NEGATIVE: Bell = [-0.8, -0.8, 0, 1, 1];
export const TRUE_POSITIVE: Bell = [0.8, 0.8, 0, 1, 1];

const TWO_WORDS: NaiveBayesRule = {
  kind: "naive-bayes",
  priors: [0.5, 0.5],
  rates: [
    [0.1, 0.4],
    [0.8, 0.7],
  ],
};

export const checks: Check[] = [
  {
    setup: { fitted: false },
    measure(engine) {
      const [b, w1, w2] = engine.logOdds(ruleOf([TRUE_NEGATIVE, TRUE_POSITIVE])) ?? [];
      // With unit noise, a class is right with probability Phi(its centre's distance from the line).
      const distance = (b + w1 * TRUE_POSITIVE[0] + w2 * TRUE_POSITIVE[1]) / Math.hypot(w1, w2);
      return {
        w: exactly([w1, w2], [1.6, 1.6]),
        b: exactly(b, 0),
        accuracy: exactly(engine.respond("probit", [distance]).means[0], 0.87105),
      };
    },
  },
  {
    setup: { model: "words", words: [3, 4] },
    measure(engine) {
      const predictor = { features: ["first", "second"], rule: TWO_WORDS };
      const { probabilities } = engine.predict(predictor, { first: [1], second: [1] });
      return { posterior: exactly(probabilities?.[0][1] ?? null, 0.933333) };
    },
  },
  {
    measure(engine) {
      const { test, gda, logistic } = blobs(engine, 1, true, {});
      const [generative, discriminative] = [gda, logistic].map(
        (predictor: Predictor<GdaRule | SignRule>) =>
          engine.predict(predictor, test.columns).values,
      );
      return {
        agreement: above(engine.compare(generative, discriminative).accuracy, 0.96),
        accuracy: above(spamFilter(engine, 1, {}).accuracy, 0.7),
      };
    },
  },
];
