import type { Family, Link, Recipe } from "../../../kit/index.ts";
import type { Range } from "../../../marks/index.ts";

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
  /** The observations whose losses are drawn. */
  observed: number[];
  /** About the largest error, and a little over the weight of the standardized feature. */
  error: number;
  weight: number;
}

export const GLMS: Record<TargetName, Target> = {
  real: {
    ...{ family: "gaussian", link: "identity", recipe: "line", feature: "x" },
    ...{ x: [-0.05, 1.05], y: [-0.3, 6.5], scores: [-1, 8], observed: [2, 5] },
    ...{ error: 2, weight: 1.1 },
  },
  binary: {
    ...{ family: "binomial", link: "logit", recipe: "tumour", feature: "x" },
    ...{ x: [-0.3, 6.3], y: [-0.15, 1.15], scores: [-5, 5], observed: [0, 1] },
    ...{ error: 1, weight: 5 },
  },
  count: {
    ...{ family: "poisson", link: "log", recipe: "visits", feature: "budget" },
    ...{ x: [-0.1, 2.6], y: [-2, 28], scores: [-3, 4], observed: [1, 10] },
    ...{ error: 12, weight: 1 },
  },
  wait: {
    ...{ family: "gamma", link: "log", recipe: "waits", feature: "x" },
    ...{ x: [-0.1, 2.1], y: [-1.5, 24], scores: [-3, 6], observed: [1, 10] },
    ...{ error: 8, weight: 0.7 },
  },
};
