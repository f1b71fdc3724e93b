import type { Data, Dataset, Numbers, Order, Report, Thinning } from "./data.ts";
import type { Family, Link } from "./models.ts";

/** Margin losses take a target above 0 as the positive class, so labels may be 0/1 or -1/+1. */
export type MarginLoss =
  | "logistic"
  | "logistic-base-2"
  | "hinge"
  | "squared-hinge"
  | "perceptron"
  | "squared-margin"
  | "exponential"
  | "zero-one";

export type Loss =
  | { loss: "squared" | "absolute" | MarginLoss }
  | { loss: "huber"; delta?: number }
  | { loss: "student-t"; df?: number; scale?: number }
  /** Half the unit deviance: the negative log-likelihood, less its least possible value. */
  | { loss: "glm"; family: Family; link?: Link };

/** J = the mean loss + (lambda / 2) |theta|^2, over coefficients that start with the intercept. */
export type Problem<D extends Data = Dataset> = D &
  (Loss | { loss: "softmax" }) & {
    intercept?: boolean;
    standardize?: boolean;
    degree?: number;
    lambda?: number;
    penalizeIntercept?: boolean;
    combine?: "mean" | "sum";
    weights?: string | null;
    offset?: string | null;
  };

/** One entry for each example, before its weight is applied. Derivatives are by the score. */
export interface ExampleLosses {
  scores: number[];
  losses: number[];
  slopes: number[];
  curvatures: number[];
  /** The weights and the targets of a reweighted least-squares step. */
  weights: number[];
  workingResponses: number[];
}

/** For a softmax, the lists of `ExampleLosses` are empty. */
export interface Evaluation extends ExampleLosses {
  value: number;
  gradient: number[];
  hessian: number[][];
}

export interface MinimizeOptions {
  method?: "gd" | "sgd" | "newton" | "fisher" | "irls";
  start?: Numbers;
  maxIterations?: number;
  /** On the gradient's norm. `sgd` takes none: it always uses all its steps. */
  tolerance?: number;
  /**
   * For `gd` and `sgd`, update t takes stepSize / (1 + t / decayTime)^decayPower.
   * The default, 1 / lambda_max, is shortened if it is unstable.
   */
  stepSize?: number;
  decayTime?: number;
  decayPower?: number;
  /** For `sgd`. */
  batchSize?: number;
  order?: Order;
  seed?: number;
  /** For `newton` and `fisher`. */
  lineSearch?: boolean;
  /** By default at most 1,000 evenly spaced steps. */
  trace?: Thinning;
  /** To resume a run, give its `iterations` here and its `coefficients` as the start. */
  firstStep?: number;
}

export interface Step {
  step: number;
  coefficients: number[];
  value: number;
  gradient: number[];
  gradientNorm: number;
  /** Of the step that led here. */
  stepSize: number;
  batch: number[];
}

export interface Optimum extends Report {
  coefficients: number[];
  value: number;
}

export interface Run extends Optimum {
  trace: Step[];
}

/** The plane origin + x across + y up; by default that of the last two coefficients. */
export interface SurfaceOptions {
  x: readonly [number, number];
  y: readonly [number, number];
  /** Points along each axis. */
  size?: number;
  origin?: Numbers;
  across?: Numbers;
  up?: Numbers;
}

/** The value at (xs[i], ys[j]) is values[j * xs.length + i]. */
export interface Surface {
  xs: number[];
  ys: number[];
  values: Float64Array;
}

export interface Spectrum {
  /** Ascending, each with its unit vector. */
  values: number[];
  vectors: number[][];
  /** Infinite for a singular matrix. */
  conditionNumber: number;
  /** 2 / lambda_max: gradient descent diverges with larger steps. */
  stepLimit: number;
  bestStep: number;
  bestRate: number;
}

export interface ForecastOptions {
  start?: Numbers;
  stepSize?: number;
  /** The steps to report. */
  steps?: Numbers;
  /** `stepsNeeded` is when J - J* reaches this multiple of its first value. */
  ratio?: number;
}

export interface Forecast {
  /** 1 - alpha lambda_k, by ascending eigenvalue. */
  factors: number[];
  optimum: number[];
  stepsNeeded: number | null;
  /** `errors` lie along the eigenvectors, and `gap` is J - J*. */
  trace: { step: number; coefficients: number[]; errors: number[]; gap: number }[];
}
