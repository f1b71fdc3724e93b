import type { Columns, Data, Numbers } from "./data.ts";
import type { FitRequest } from "./fitting.ts";
import type { LassoModel, RidgeModel } from "./models.ts";
import type { Call } from "./module.ts";
import type { Recipe } from "./samples.ts";

/** A table with the options that all linear models share. */
type LinearData = Data & Omit<RidgeModel, "kind" | "lambda">;

type Resampling =
  /** The bootstrap. */
  | { resample?: "rows" }
  /** The targets become the column `mean` plus new Gaussian noise. */
  | { resample: "noise"; noise: number; mean?: string }
  /** New samples, by default with as many rows as the table. */
  | { resample: "recipe"; recipe: Recipe; n?: number; noise?: number; spread?: number };

export type RefitRequest = FitRequest &
  Resampling & {
    draws?: number;
    /** Draw k is the same in any batch, so a long job can be done in parts. */
    firstDraw?: number;
    seed?: number;
    /** Rows to predict, and rows to measure the error on. */
    at?: Columns;
    test?: Columns;
  };

/** A row for each draw, and the moments of each column. The variance divides by the draws. */
export interface Drawn {
  draws: number[][];
  means: number[];
  variances: number[];
}

export interface Refits {
  terms: string[];
  /** The draws that had no fit, or lost a column. Nothing below includes them. */
  skipped: number[];
  coefficients: Drawn;
  predictions: Drawn;
  /** The mean squared error of each draw, on its own rows and on `test`. */
  trainingErrors: number[];
  testErrors: number[];
}

export type BiasVarianceRequest = FitRequest & { noise: number; mean?: string; at?: Columns };

export interface BiasVariance {
  /** At each row. There are no biases if `at` lacks the true mean. */
  means: number[];
  variances: number[];
  biases: number[];
  /** Averaged over the rows. The expected error adds the noise's variance. */
  variance: number;
  biasSquared: number | null;
  expectedError: number | null;
  effectiveDf: number;
}

export type ShrinkageRequest = LinearData & {
  /** Of ridge. At 0 the fit is the one of least norm. */
  penalties?: Numbers;
  /** Of gradient descent from 0, on half the mean squared error. */
  steps?: Numbers;
  stepSize?: number;
  test?: Columns;
};

export interface FilteredFit {
  /** The share of each singular direction's fit that is kept. */
  factors: number[];
  coefficients: number[];
  effectiveDf: number;
  rss: number;
  testError: number | null;
}

export interface Shrinkage {
  /** Of the features, centred if there is an intercept: descending, without those that are 0. */
  singularValues: number[];
  directions: number[][];
  stepSize: number;
  /** One for each of `penalties`, and one for each of `steps`. */
  ridge: FilteredFit[];
  descent: FilteredFit[];
}

/** `start` holds the slopes, without the intercept. */
export type CoordinateRequest = FitRequest<LassoModel> & { start?: Numbers; steps?: number };

/** A step sets one coefficient to the soft threshold of `unpenalized`. Step 0 has only the start. */
export interface CoordinateStep {
  step: number;
  coordinate: number | null;
  unpenalized: number | null;
  threshold: number | null;
  coefficients: number[];
}

export type PosteriorRequest = LinearData & {
  noise?: number;
  /** Of every coefficient, the intercept too, around 0. */
  priorDeviation?: number;
  priorMean?: Numbers;
  priorCovariance?: readonly Numbers[];
  /** How many of the first rows have been seen. With 0 the result is the prior. */
  seen?: number;
  draws?: number;
  seed?: number;
  at?: Columns;
};

export interface Posterior {
  mean: number[];
  covariance: number[][];
  /** A row of coefficients for each draw. */
  draws: number[][];
  /** At each row of `at`: the mean, its variance, and that of a new target. */
  values: number[];
  meanVariances: number[];
  predictiveVariances: number[];
}

export function generalization(call: Call) {
  return {
    /** Fits a model to many resamples. Levels, bases and scales are learned once, from the table. */
    refit: (request: RefitRequest): Refits => call("refit", request),

    /** How often each row is in one draw of `refit`'s bootstrap. */
    bootstrapCounts: (rows: number, options: { seed?: number; draw?: number } = {}): number[] =>
      call("bootstrapCounts", { ...options, rows }),

    /** Exact, over the noise, for a model whose fit is linear in the targets. */
    biasVariance: (request: BiasVarianceRequest): BiasVariance => call("biasVariance", request),

    /** Ridge and early stopping as filters on the singular directions. */
    shrinkage: (request: ShrinkageRequest): Shrinkage => call("shrinkage", request),

    /** The lasso's solver one coordinate at a time, until it is done or has taken `steps`. */
    coordinateDescent: (request: CoordinateRequest): CoordinateStep[] =>
      call("coordinateDescent", request),

    /** Bayesian linear regression, with a Gaussian prior and known noise. */
    posterior: (request: PosteriorRequest): Posterior => call("posterior", request),
  };
}
