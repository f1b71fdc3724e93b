import type { Ranking } from "./results.ts";

export function defaultThreshold(isProbability: boolean): number {
  return isProbability ? 0.5 : 0;
}

/** The confusion table where scores of at least `threshold` are positive, read off the ROC curve. */
export function confusionAt(ranking: Ranking, threshold: number): number[][] {
  const { thresholds, falsePositiveRates, truePositiveRates, sizes } = ranking;
  let at = 0;
  while (thresholds[at + 1] >= threshold) at += 1;
  return [falsePositiveRates[at], truePositiveRates[at]].map((rate, k) => {
    const positive = Math.round(rate * sizes[k]);
    return [sizes[k] - positive, positive];
  });
}
