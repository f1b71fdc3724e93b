import { type Engine, type MarginLoss, memo } from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";

export const NAMES = ["errors", "hinge", "logistic", "squared"] as const;
export type Name = (typeof NAMES)[number];

export const LOSSES: Record<Name, MarginLoss> = {
  errors: "zero-one",
  hinge: "hinge",
  logistic: "logistic-base-2",
  squared: "squared-margin",
};

export const MARGINS: Range = [-2.5, 4];
/** The boundary's unit normal. The slider sets the length of theta along it. */
export const NORMAL = [0.8, 0.6] as const;

// A margin just past 0 keeps the step of the 0-1 loss upright.
const SAMPLED = [...linspace([MARGINS[0], 0], 21), ...linspace([1e-6, MARGINS[1]], 33)];

export const lossCurves = memo((engine: Engine): Point[][] =>
  NAMES.map((name) => zip(SAMPLED, engine.loss({ loss: LOSSES[name] }, SAMPLED).losses)),
);

/** Strips parallel to the boundary, by distance from it, and the loss of an example in each. */
export const lossStrips = memo((engine: Engine, name: Name, length: number, label: number) => {
  const edges = linspace([-5.6, 5.6], 57);
  const spans = edges.slice(1).map((to, i): Range => [edges[i], to]);
  const scores = spans.map(([from, to]) => (length * (from + to)) / 2);
  const { losses } = engine.loss({ loss: LOSSES[name] }, scores, label);
  return spans.map((span, i) => ({ span, loss: losses[i] }));
});
