// What the worker tells the page. It is small, however large the table.
import type { Bin, Grid, Label, NestedTest, Note, Part, Status } from "../api/index.ts";
import type { Point } from "../marks/index.ts";
import type { Problem } from "./problem.ts";
import type { Outline } from "./terms.ts";
import type { Model } from "./work.ts";
import type { Cloud } from "./worker/cloud.ts";

type Figures = (number | null)[];

export interface Inference {
  standardErrors: Figures;
  statistics: Figures;
  pValues: Figures;
  lower: Figures;
  upper: Figures;
}

export interface Coefficients {
  terms: string[];
  parts: Part[][];
  /** In the original units: one list, or one for each class or pair of classes. */
  estimates: number[][];
  /** As fitted, if the features were standardized. */
  standardized?: number[][];
  inference?: Inference;
}

/** Predictions along one column, with their 95% band where the model has one. */
export interface Course {
  /** The value of the second column that it holds for. */
  by?: Label;
  points: Point[];
  lower?: Point[];
  upper?: Point[];
}

export interface Effect {
  column: string;
  /** If the column is a category. The points then stand at 0, 1, 2, ... */
  levels?: Label[];
  /** The category's number of levels, of which `levels` may be only the first. */
  levelCount?: number;
  by?: string;
  courses: Course[];
}

export type Picture =
  | { kind: "curves"; cloud: Cloud; effect: Effect }
  | { kind: "regions"; cloud: Cloud; columns: string[]; grid: Pick<Grid, "xs" | "ys" | "values"> }
  | { kind: "agreement" | "scores"; cloud: Cloud };

export type Measure = "squared-error" | "deviance" | "error-rate";

export interface Trial {
  /** The options tried, or the `degree` of the formula's polynomial. */
  options: Record<string, number>;
  loss: number | null;
  standardError: number | null;
  status: Status;
}

/** A search by cross-validation. `best`, `withinOneError` and `chosen` are positions in `trials`. */
export interface Search {
  measure: Measure;
  /** The option along the axis, and the one that tells the curves apart. */
  along: string;
  across?: string;
  trials: Trial[];
  best: number;
  withinOneError: number;
  chosen: number;
  /** The coefficients at each trial, without the intercept. */
  path?: { terms: string[]; coefficients: number[][] };
}

export type { NestedTest };

/** The fit to every usable row. */
export interface Analysis {
  status: Status;
  notes: Note[];
  iterations: number;
  conditionNumber: number | null;
  /** The terms and the options that were fitted: after tuning, and with the defaults filled in. */
  outline: Outline;
  model: Model;
  rows: number;
  /** How many rows had a missing value. */
  dropped: number;
  classes: readonly Label[] | null;
  /** Each category with its baseline. */
  baselines: [string, Label][];
  /** The fit's own figures, such as its deviance. */
  statistics: [string, number][];
  overall?: NestedTest;
  coefficients?: Coefficients;
  picture?: Picture;
  /** By step: the loss, or a perceptron's mistakes in each epoch. */
  progress?: Point[];
  search?: Search;
}

export interface InfluentialRow {
  row: number;
  name: string;
  leverage: number;
  studentized: number | null;
  cook: number | null;
}

export interface Diagnostics {
  residuals: Cloud;
  /** The mean residual in bins of the fitted value. */
  trend: Point[];
  quantiles: Cloud;
  spread?: Cloud;
  spreadTrend?: Point[];
  leverage?: Cloud;
  /** The number of coefficients, which places the contours of Cook's distance. */
  rank: number;
  influential: InfluentialRow[];
  isCurved: boolean;
  isUneven: boolean;
}

/** How well two classes are told apart, at every threshold. */
export interface Ranking {
  isProbability: boolean;
  thresholds: ArrayLike<number>;
  falsePositiveRates: ArrayLike<number>;
  truePositiveRates: ArrayLike<number>;
  auc: number;
  /** For the negative class and the positive: its size, and a histogram of its scores. */
  sizes: number[];
  histograms: Bin[][];
  calibration?: Bin[];
}

/** A classifier on some rows. The table has a row for each actual class. */
export interface Verdicts {
  ranking?: Ranking;
  confusion?: number[][];
}

/** The terms to drop so that no coefficient is left undetermined. */
export interface Pruning {
  terms: string[];
  /** Whether the other terms can make every prediction that all of them could. */
  isLossless: boolean;
  /** How many rows come back, having missed a value only in those terms. */
  regained: number;
}

/** What takes a second pass over the rows. */
export interface Inspection {
  /** For each coefficient; null for the intercept. */
  vif?: Figures;
  diagnostics?: Diagnostics;
  effects: Effect[];
  /** The values at which an effect plot holds the other columns. */
  typical: [string, Label][];
  verdicts?: Verdicts;
  pruning?: Pruning;
}

export interface Estimate {
  value: number;
  standardError: number | null;
}

export interface Standing {
  /** Of the fit to the shared rows, and the worst of those behind the held-out score. */
  status: Status;
  heldOutStatus?: Status;
  measure: Measure;
  response: string;
  own: number | null;
  heldOut?: Estimate;
  /** Why there is no held-out score, though one was asked for. */
  problem?: Problem;
  /** How far it is behind the best model of the same response and measure. */
  gap?: Estimate;
  deviance?: number;
  /** For a tuned model, what each fold's own search chose. */
  choices?: Record<string, number>[];
  aic: number | null;
  verdicts?: Verdicts;
}

export interface Comparison {
  /** How many rows every model could use, and how many of them were held out. */
  rows: number;
  tested: number;
  standings: (Standing | { refusal: Problem })[];
  tests: (NestedTest & { smaller: number; larger: number })[];
}

export interface Predictions {
  head: string[];
  /** The first rows. */
  first: (Label | null)[][];
  /** How many of the columns were given, before those that were added. */
  given: number;
  /** How many rows have each reason for a blank or a doubt. */
  remarks: [string, number][];
  csv: Blob;
}

/** Whether a fit is short of an optimum. A perceptron seeks none, and its steps can be repeated. */
export function isUnfinished({ status, model }: Pick<Analysis, "status" | "model">): boolean {
  return status !== "converged" && model.kind !== "perceptron";
}
