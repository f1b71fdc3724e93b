import type { Label, Numbers, Order, Thinning } from "./data.ts";

export type Family = "gaussian" | "binomial" | "poisson" | "gamma";
export type Link = "identity" | "log" | "sqrt" | "inverse" | "logit" | "probit" | "cloglog";

interface Common {
  intercept?: boolean;
  standardize?: boolean;
  /** Replaces a single feature by its powers 1 to `degree`. For an SVM, the kernel's degree. */
  degree?: number;
  /** Keeps only this many columns: those most correlated with the target. */
  screen?: number;
  /** For each of these factors, the level to put first. */
  baselines?: Readonly<Record<string, Label>>;
}

interface Iterative {
  tolerance?: number;
  maxIterations?: number;
}

interface Weighted {
  /** The name of a column of precision weights. */
  weights?: string | null;
}

interface Linear extends Weighted {
  /** The name of a column that is added to the score. */
  offset?: string | null;
}

interface Classes {
  /** The classes in order; of two, the second is the positive one. Sorted by default. */
  classes?: readonly Label[];
}

/** `hc3` errors come from each row's residual, and hold if the noise differs between rows. */
export type Errors = "classical" | "hc3";

export interface OlsModel extends Common, Linear {
  kind: "ols";
  /** `auto` is right to the last digit; the others are the textbook methods. */
  solver?: "auto" | "normal" | "qr" | "svd";
  /** The SVD treats singular values below this share of the largest as 0. */
  cutoff?: number;
  /** Of the intervals. */
  level?: number;
  errors?: Errors;
}

export interface RidgeModel extends Common, Linear {
  kind: "ridge";
  lambda?: number;
}

export interface LassoModel extends Common, Iterative, Linear {
  kind: "lasso";
  l1?: number;
  l2?: number;
}

/** It has no intercept unless `intercept` is true. */
export interface KernelRidgeModel extends Common, Weighted, Kernel {
  kind: "kernel-ridge";
  lambda?: number;
}

export interface LadModel extends Common, Iterative, Linear {
  kind: "lad";
}

/** The unit of the residuals: estimated from their median size, 1, or as given. */
export type ResidualScale = "mad" | "fixed" | number;

export interface HuberModel extends Common, Iterative, Linear {
  kind: "huber";
  delta?: number;
  scale?: ResidualScale;
}

export interface StudentModel extends Common, Iterative, Linear {
  kind: "student-t";
  df?: number;
  scale?: ResidualScale;
}

export interface LocalModel extends Common {
  kind: "lwr" | "nadaraya-watson";
  tau?: number;
  kernel?: "gaussian";
}

export interface GlmModel extends Common, Iterative, Linear, Classes {
  kind: "glm";
  family?: Family;
  link?: Link;
  lambda?: number;
  /** The binomial and the Poisson have a dispersion of 1, unless it is `estimated`. */
  dispersion?: "family" | "estimated";
  l1?: number;
  errors?: Errors;
  level?: number;
}

export interface SoftmaxModel extends Common, Iterative, Weighted, Classes {
  kind: "softmax";
  lambda?: number;
}

/** x.z, (gamma x.z + coef0)^degree or exp(-gamma |x - z|^2). */
export interface Kernel {
  kernel?: "linear" | "poly" | "rbf";
  gamma?: number;
  coef0?: number;
  degree?: number;
}

export interface SvmModel extends Common, Iterative, Classes, Kernel {
  kind: "svm";
  /** A hard margin takes no `C`. */
  margin?: "soft" | "hard";
  C?: number;
  trace?: Thinning;
}

export interface PerceptronModel extends Common, Classes {
  kind: "perceptron";
  variant?: "last" | "averaged" | "voted";
  /** A score of exactly 0 is always a mistake, or predicts the positive class. */
  ties?: "mistake" | "positive";
  /** Only the `last` variant stops at a clean epoch. */
  epochs?: number;
  /** In place of the epochs, a number of single examples. */
  maxIterations?: number;
  order?: Order;
  seed?: number;
  stepSize?: number;
  start?: Numbers;
  trace?: Thinning;
}

export interface ReductionModel extends Common, Iterative, Classes {
  kind: "one-vs-rest" | "one-vs-one";
  /** Logistic regressions take `lambda`, and linear SVMs take `C`. */
  binary?: "logistic" | "svm";
  lambda?: number;
  C?: number;
}

export interface GdaModel extends Common, Classes {
  kind: "gda";
  sharedCovariance?: boolean;
}

export interface NaiveBayesModel extends Common, Classes {
  kind: "naive-bayes";
  smoothing?: number;
}

/** The objective of `ridge`, `glm` or `softmax`, minimized from 0 by a plain optimizer. */
export interface DescentModel extends Common, Linear, Classes {
  kind: "descent";
  loss?: "squared" | "glm" | "softmax";
  family?: Family;
  link?: Link;
  lambda?: number;
  method?: "gd" | "sgd" | "newton";
  /** If absent, it is shortened until the loss falls steadily. */
  stepSize?: number;
  batchSize?: number;
  seed?: number;
  maxIterations?: number;
}

export type Model =
  | OlsModel
  | RidgeModel
  | LassoModel
  | KernelRidgeModel
  | LadModel
  | HuberModel
  | StudentModel
  | LocalModel
  | GlmModel
  | SoftmaxModel
  | SvmModel
  | PerceptronModel
  | ReductionModel
  | GdaModel
  | NaiveBayesModel
  | DescentModel;
