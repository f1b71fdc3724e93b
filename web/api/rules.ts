import type { Label, Scaling } from "./data.ts";
import type { Family, Kernel, Link } from "./models.ts";

// A rule is all that prediction needs of a model. Its coefficients always start with an intercept.

/** The mean is the inverse link of the score. */
export interface MeanRule {
  kind: "mean";
  coefficients: number[];
  link?: Link;
  /** Whether the mean is the probability of the second class. */
  probability?: boolean;
}

/** The second class where the score is at least 0. */
export interface SignRule {
  kind: "sign";
  coefficients: number[];
}

/** A row for each class or, for one-vs-one, each pair (0, 1), (0, 2), ..., (1, 2), ... */
export interface ScoresRule {
  kind: "scores";
  coefficients: number[][];
  scheme?: "argmax" | "softmax" | "one-vs-rest" | "one-vs-one";
  /** If false, a point that the binary rules do not settle gets no class. */
  breakTies?: boolean;
}

export interface VotedRule {
  kind: "voted";
  voters: number[][];
  counts: number[];
}

/** f(x) = sum_i weights_i k(vectors_i, x) + intercept */
export interface KernelRule extends Kernel {
  kind: "kernel";
  vectors: number[][];
  weights: number[];
  intercept?: number;
  /** Whether f is itself the prediction. Otherwise its sign gives a class. */
  mean?: boolean;
}

export interface LocalRule {
  kind: "local";
  points: number[][];
  targets: number[];
  tau: number;
  /** 1 fits a plane, and 0 an average. */
  degree?: 0 | 1;
}

export interface GdaRule {
  kind: "gda";
  priors: number[];
  means: number[][];
  covariances: number[][][];
}

export interface NaiveBayesRule {
  kind: "naive-bayes";
  priors: number[];
  /** For each class, the probability that each feature is 1. */
  rates: number[][];
}

export type Rule =
  MeanRule | SignRule | ScoresRule | VotedRule | KernelRule | LocalRule | GdaRule | NaiveBayesRule;

/** The values that a factor had in training, and the first one to get an indicator. */
export interface Levels {
  feature: string;
  levels: Label[];
  from: 0 | 1;
}

/** A fit, or a rule written by hand. */
export interface Predictor<R extends Rule = Rule> {
  /** The columns that the terms read. */
  features: readonly string[];
  rule: R;
  formula?: string | null;
  /** The columns that its dot stood for, and the recurrence of each orthogonal `poly`. */
  dot?: string[];
  polynomials?: { variable: string; centres: number[]; norms: number[] }[];
  target?: string | null;
  weights?: string | null;
  hasIntercept?: boolean;
  /** Without them, classes are numbered from 0. */
  classes?: readonly Label[] | null;
  encoding?: Levels[];
  /** The columns that `screen` kept, by their positions among all. */
  screened?: number[];
  /** If the columns were dependent, a change of the coefficients that moves no fitted score. */
  nullDirection?: number[];
  degree?: number;
  scaling?: Scaling | null;
  offset?: string | null;
  /** Of a GLM. */
  family?: Family;
}
