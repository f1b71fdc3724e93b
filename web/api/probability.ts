import type { Numbers } from "./data.ts";
import type { Family, Link } from "./models.ts";
import type { Call } from "./module.ts";

export type Distribution =
  | { kind: "gaussian" | "laplace"; mean?: number; scale?: number }
  | { kind: "student-t"; mean?: number; scale?: number; df?: number }
  | { kind: "huber"; mean?: number; scale?: number; delta?: number }
  | { kind: "uniform"; low?: number; high?: number }
  | { kind: "binomial"; probability: number; trials?: number }
  | { kind: "poisson"; mean: number }
  /** Shape 1, the default, is the exponential distribution. */
  | { kind: "gamma"; mean: number; shape?: number };

interface ScoreLoss {
  value: number;
  gradient: number[];
}

export interface Softmax {
  probabilities: number[];
  logSumExp: number;
  /** The formula as written, which gives NaN once a score overflows. */
  naive: number[];
  /** -log p of the label, and |p - e_label|^2 / 2. */
  crossEntropy: ScoreLoss;
  squared: ScoreLoss;
}

export function probability(call: Call) {
  return {
    /** Outside the support the density is 0 and its log is -Infinity. */
    density: (
      distribution: Distribution,
      at: Numbers,
    ): { densities: number[]; logDensities: number[] } => call("density", { distribution, at }),

    draw: (
      distribution: Distribution,
      options: { n: number; seed?: number; stream?: number },
    ): number[] => call("draw", { ...options, distribution }),

    /** 0, ..., n - 1 in a random order. */
    shuffle: (n: number, seed = 1): number[] => call("shuffle", { n, seed }),

    /** a(eta), a'(eta) and a''(eta). `binomial` is the Bernoulli, and `gamma` the exponential. */
    cumulants: (
      family: Family,
      eta: number,
    ): { logPartition: number; mean: number; variance: number } =>
      call("cumulants", { family, eta }),

    /** b(y), b(y) e^(eta y), and that divided by e^a(eta). */
    tilt: (
      family: Family,
      eta: number,
      at: Numbers,
    ): { base: number[]; tilted: number[]; densities: number[] } =>
      call("tilt", { family, eta, at }),

    /** The inverse link, with 1 - mean and the slope: the sigmoid for `logit`. */
    respond: (
      link: Link,
      scores: Numbers,
    ): { means: number[]; complements: number[]; slopes: number[] } =>
      call("respond", { link, scores }),

    /** The score that gives each mean. */
    link: (link: Link, means: Numbers): number[] => call("link", { link, means }),

    softmax: (scores: Numbers, label = 0): Softmax => call("softmax", { scores, label }),
  };
}
