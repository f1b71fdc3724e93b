import type { Column, Columns, Label, Note, Numbers, Scaling, Status } from "./data.ts";
import type { GlmFit, LeastSquaresFit, NestedTest } from "./fits.ts";
import type { FitRequest } from "./fitting.ts";
import type { GlmModel, LassoModel, RidgeModel } from "./models.ts";
import type { Call } from "./module.ts";
import type { Predictor } from "./rules.ts";

export type PathRequest = FitRequest<LassoModel | RidgeModel | GlmModel> & {
  /** If absent, `count` of them fall geometrically to `ratio` times the first. */
  penalties?: Numbers;
  count?: number;
  ratio?: number;
};

/** An entry, or a row, for each penalty. */
export interface Path {
  /** That of the first fit that did not converge, if there is one. */
  status: Status;
  notes: Note[];
  terms: string[];
  scaling: Scaling | null;
  penalties: number[];
  coefficients: number[][];
  /** For least squares, the sums of squared residuals. */
  deviances: number[];
  /** The nonzero coefficients or, for ridge, the trace of the hat matrix. The intercept counts. */
  effectiveDf: number[];
  statuses: Status[];
}

/** An entry for each row that was used and has weight; null where its leverage is 1. */
export interface Influence {
  /** Their positions in the table, from 0. */
  rows: number[];
  fitted: number[];
  /** Deviance residuals: for least squares, y - fitted times the root of the weight. */
  residuals: number[];
  leverage: number[];
  standardizedResiduals: (number | null)[];
  studentizedResiduals: (number | null)[];
  cooksDistance: (number | null)[];
}

export interface RocOptions {
  /** The negative class, then the positive one. Sorted by default. */
  classes?: readonly Label[];
  /** Reweights the classes, so that this share of the rows is positive. */
  prevalence?: number;
}

/** A point for each distinct score, descending, after a first whose threshold is infinite. */
export interface Roc {
  classes: Label[];
  thresholds: number[];
  falsePositiveRates: number[];
  truePositiveRates: number[];
  precisions: number[];
  auc: number;
}

/** A rate is null where it would divide by 0. */
export interface Confusion {
  classes: Label[];
  truePositives: number;
  falsePositives: number;
  falseNegatives: number;
  trueNegatives: number;
  accuracy: number;
  recall: number | null;
  specificity: number | null;
  precision: number | null;
}

type Unpenalized = LeastSquaresFit | GlmFit;

export function analysis(call: Call) {
  return {
    /** Fits at many values of the `l1` of `lasso` or `glm`, or of the `lambda` of `ridge`. */
    path: (request: PathRequest): Path => call("path", request),

    /** How much each row of the fitted table pulls on the fit. */
    influence: (fit: Unpenalized, columns: Columns): Influence =>
      call("influence", { fit, columns }),

    /** For each coefficient but the intercept; Infinity if the other columns determine its own. */
    vif: (fit: Predictor, columns: Columns): number[] => call("vif", { fit, columns }),

    /** Tests a fit against a larger one that contains it, on the same rows. */
    anova: (smaller: Unpenalized, larger: Unpenalized): NestedTest =>
      call("anova", { smaller, larger }),

    /** A row that lacks its label or its score is left out. */
    roc: (labels: Column, scores: Column, options: RocOptions = {}): Roc =>
      call("roc", { ...options, columns: { labels, scores } }),

    /** A row is called positive if its score is at least the threshold. */
    confusion: (
      labels: Column,
      scores: Column,
      threshold: number,
      options: RocOptions = {},
    ): Confusion => call("confusion", { ...options, threshold, columns: { labels, scores } }),

    /** The normal quantile that matches each value's rank: the other axis of a Q-Q plot. */
    normalQuantiles: (values: Numbers): number[] => call("normalQuantiles", { values }),
  };
}
