import { between, type Check, exactly } from "../../../kit/index.ts";
import { scoredOf } from "./scores.ts";

function shareRankedRightly(positives: number[], negatives: number[]): number {
  let right = 0;
  for (const positive of positives) {
    for (const negative of negatives) right += (1 + Math.sign(positive - negative)) / 2;
  }
  return right / (positives.length * negatives.length);
}

/** The distance between the means (0.8, 0.8) and (-0.8, -0.8), in units of the noise. */
const SEPARATION = 1.6 * Math.SQRT2;

export const checks: Check[] = [
  {
    *measure(engine) {
      const { labels, scores, positives, negatives } = scoredOf(engine, 1, {});
      const pairs = shareRankedRightly(positives, negatives);
      yield;
      const tiedPairs = shareRankedRightly(positives.map(Math.round), negatives.map(Math.round));
      return {
        area: exactly(engine.roc(labels, scores).auc, pairs),
        tiedArea: exactly(engine.roc(labels, scores.map(Math.round)).auc, tiedPairs),
      };
    },
  },
  {
    measure(engine) {
      const { labels, scores } = scoredOf(engine, 1, {});
      return {
        area: between(engine.roc(labels, scores).auc, 0.93, 0.96),
        best: exactly(engine.respond("probit", [SEPARATION / Math.SQRT2]).means[0], 0.945201),
      };
    },
  },
  {
    setup: "rare",
    measure(engine) {
      const [recall, alarmRate] = engine.respond("probit", [SEPARATION / 2, -SEPARATION / 2]).means;
      const [hits, alarms] = [0.01 * recall, 0.99 * alarmRate];
      return {
        recall: exactly(recall, 0.87105),
        precision: exactly(hits / (hits + alarms), 0.063874),
      };
    },
  },
];
