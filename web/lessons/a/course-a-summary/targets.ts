import type { Distribution, Family, Link, Recipe } from "../../../kit/index.ts";
import { clamp, linspace, type Point, type Range } from "../../../marks/index.ts";

export const TARGETS = ["real", "binary", "count", "wait"] as const;
export type TargetName = (typeof TARGETS)[number];

/** A kind of target: its GLM, its data, and the ranges that suit its pictures. */
export interface Target {
  family: Family;
  link: Link;
  recipe: Recipe;
  feature: string;
  x: Range;
  y: Range;
  scores: Range;
  /** About the largest error, and a little over the weight of the standardized feature. */
  error: number;
  weight: number;
  noise(mean: number): Distribution;
  /** The top of the axis of one example's loss, if not the usual. */
  dearest?: number;
  /** Where the noise's density is drawn. If it is discrete, y can take only these values. */
  outcomes: number[];
  isDiscrete?: boolean;
}

export const GLMS: Record<TargetName, Target> = {
  real: {
    ...{ family: "gaussian", link: "identity", recipe: "line", feature: "x" },
    ...{ x: [-0.05, 1.05], y: [-0.3, 6.5], scores: [-1, 8], error: 2, weight: 1.1 },
    noise: (mean) => ({ kind: "gaussian", mean, scale: 0.5 }),
    outcomes: linspace([0, 6.4], 65),
  },
  binary: {
    ...{ family: "binomial", link: "logit", recipe: "tumour", feature: "x" },
    ...{ x: [-0.3, 6.3], y: [-0.15, 1.15], scores: [-7, 7], error: 1.1, weight: 5 },
    noise: (probability) => ({ kind: "binomial", probability }),
    outcomes: [0, 1],
    isDiscrete: true,
  },
  count: {
    ...{ family: "poisson", link: "log", recipe: "visits", feature: "budget" },
    ...{ x: [-0.1, 2.6], y: [-2, 28], scores: [-1, 4], error: 12, weight: 1 },
    noise: (mean) => ({ kind: "poisson", mean }),
    outcomes: linspace([0, 27], 28),
    isDiscrete: true,
  },
  wait: {
    ...{ family: "gamma", link: "log", recipe: "waits", feature: "x" },
    ...{ x: [-0.1, 2.1], y: [-1.5, 24], scores: [-1, 6], error: 8, weight: 0.7 },
    noise: (mean) => ({ kind: "gamma", mean }),
    outcomes: linspace([0.1, 23], 65),
  },
};

/** The possible example nearest to a place given as shares of the chart's width and height. */
export function exampleAt({ x, y, outcomes, isDiscrete }: Target, [across, up]: Point): Point {
  const height = clamp(y[0] + up * (y[1] - y[0]), [outcomes[0], outcomes[outcomes.length - 1]]);
  return [x[0] + across * (x[1] - x[0]), isDiscrete ? Math.round(height) : height];
}

export function sharesOf({ x, y }: Target, [across, up]: Point): Point {
  return [(across - x[0]) / (x[1] - x[0]), (up - y[0]) / (y[1] - y[0])];
}
