import { type Engine, memo } from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";

export const MODELS = ["logistic", "softmax", "perceptron", "svm"] as const;
export type ModelName = (typeof MODELS)[number];

export const SCORES: Range = [-3, 3];

/** The loss of each score against its label, which is 0 or 1. */
export function lossesOf(
  engine: Engine,
  model: ModelName,
  scores: number[],
  labels: number[],
): number[] {
  // A softmax wants a score for each class: the negative class gets 0, and the positive one f.
  if (model === "softmax") {
    return scores.map((score, i) => engine.softmax([0, score], labels[i]).crossEntropy.value);
  }
  return engine.loss({ loss: model === "svm" ? "hinge" : model }, scores, labels).losses;
}

/** The loss against the score, for a negative example and for a positive one. */
export const lossCurves = memo((engine, model: ModelName): Point[][] => {
  const scores = linspace(SCORES, 25);
  return [0, 1].map((label) => {
    const labels = scores.map(() => label);
    return zip(scores, lossesOf(engine, model, scores, labels));
  });
});
