import {
  type Edits,
  type Engine,
  type MarginLoss,
  memo,
  pointSet,
  Refusal,
} from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";

import { rescaled } from "../../shared/rescaled.tsx";

export const NAMES = ["errors", "hinge", "logistic", "squared"] as const;
export type Name = (typeof NAMES)[number];

export const LOSSES: Record<Name, MarginLoss> = {
  errors: "zero-one",
  hinge: "hinge",
  logistic: "logistic-base-2",
  squared: "squared-margin",
};

export const MARGINS: Range = [-2.5, 4];
export const SIDE: Range = [-3.8, 3.8];

/** The points, and a boundary (b, w1, w2) with |w| = 1: for the reader's own, the logistic fit's. */
export const setting = memo((engine: Engine, edits: Edits) => {
  const points = rescaled(pointSet(engine, "blobs", { seed: 4, n: 30 }, edits), {
    x: SIDE,
    y: SIDE,
  });
  if (!points.isOwn) return { points, boundary: [0, 0.8, 0.6] };
  const { coefficients } = engine.optimum({ ...points.table, loss: "logistic" });
  const length = Math.hypot(...coefficients.slice(1));
  if (length === 0) throw new Refusal("rank-deficient");
  return { points, boundary: coefficients.map((value) => value / length) };
});

// A margin just past 0 keeps the step of the 0-1 loss upright.
const SAMPLED = [...linspace([MARGINS[0], 0], 21), ...linspace([1e-6, MARGINS[1]], 33)];

export const lossCurves = memo((engine: Engine): Point[][] =>
  NAMES.map((name) => zip(SAMPLED, engine.loss({ loss: LOSSES[name] }, SAMPLED).losses)),
);

/** Strips parallel to the boundary, by distance from it, and the loss of an example in each. */
export const lossStrips = memo((engine: Engine, name: Name, length: number, label: number) => {
  const edges = linspace([-9, 9], 91);
  const spans = edges.slice(1).map((to, i): Range => [edges[i], to]);
  const scores = spans.map(([from, to]) => (length * (from + to)) / 2);
  const { losses } = engine.loss({ loss: LOSSES[name] }, scores, label);
  return spans.map((span, i) => ({ span, loss: losses[i] }));
});
