import type { Dataset, Numbers, Report } from "./data.ts";
import type { Call } from "./module.ts";

/** The variance divides by n. */
export interface Summary {
  sum: number;
  mean: number;
  variance: number;
  deviation: number;
  median: number;
  min: number;
  max: number;
  norm: number;
}

/** The rows whose key is in [from, to). An empty bin has no means. */
export interface Bin {
  from: number;
  to: number;
  size: number;
  density: number | null;
  meanKey: number | null;
  mean: number | null;
  variance: number | null;
}

export interface BinOptions {
  /** What `mean` and `variance` describe; by default the keys. */
  values?: Numbers;
  count?: number;
  range?: readonly [number, number];
  /** Bins of equal counts instead of equal widths. */
  quantiles?: boolean;
}

export interface Comparison {
  meanSquaredError: number;
  meanAbsoluteError: number;
  largestError: number;
  /** The share of exact matches. */
  accuracy: number;
}

export interface RedrawOptions {
  truth: Numbers;
  noise: number;
  draws: number;
  seed?: number;
  level?: number;
}

/** A row for each draw. */
export interface Redraws {
  estimates: number[][];
  standardErrors: number[][];
  lower: number[][];
  upper: number[][];
  /** For each coefficient, the share of intervals that hold the truth. */
  coverage: number[];
  /** noise^2 (X'X)^-1. */
  covariance: number[][];
}

export function statistics(call: Call) {
  return {
    summarize: (values: Numbers): Summary => call("summarize", { values }),

    /** Of the columns of these rows. The covariance divides by n. */
    moments: (
      rows: readonly Numbers[],
    ): { means: number[]; covariance: number[][]; correlation: number[][] } =>
      call("moments", { rows }),

    compare: (predicted: Numbers, actual: Numbers): Comparison =>
      call("compare", { predicted, actual }),

    bins: (keys: Numbers, options: BinOptions = {}): Bin[] => call("bins", { ...options, keys }),

    /** Orthonormal changes of the coefficients that leave every score as it is. */
    nullSpace: (data: Dataset & { intercept?: boolean }): number[][] => call("nullSpace", data),

    /** Least-squares fits to X truth plus fresh Gaussian noise; draw k takes stream k. */
    redraw: (data: Dataset, options: RedrawOptions): Redraws =>
      call("redraw", { ...options, data }),

    /** Platt scaling: P = sigmoid(A score + B), with the coefficients (B, A). */
    platt: (scores: Numbers, labels: Numbers): Report & { coefficients: number[] } =>
      call("platt", { scores, labels }),

    /** Bins of predicted probability against the outcome, and their count-weighted mean gap. */
    reliability: (
      probabilities: Numbers,
      labels: Numbers,
      count = 10,
    ): { bins: Bin[]; calibrationError: number } =>
      call("reliability", { probabilities, labels, count }),
  };
}
