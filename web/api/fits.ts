import type { Report } from "./data.ts";
import type { Part } from "./descriptions.ts";
import type { Model } from "./models.ts";
import type * as Rules from "./rules.ts";

interface Fitted<R extends Rules.Rule> extends Report, Rules.Predictor<R> {
  /** The name of each coefficient. */
  terms: string[];
  /** What each is made of, in a fit by formula. */
  parts?: Part[][];
  /** The options that had an effect, with their defaults filled in. */
  model: Model;
}

interface LinearFit extends Fitted<Rules.MeanRule> {
  /** The intercept first. With no finite optimum they are a direction, not an estimate. */
  coefficients: number[];
  objective: number;
}

export interface NestedTest {
  distribution: "F" | "chi-squared";
  /** Null if the larger model leaves no noise to compare with. */
  statistic: number | null;
  df: number;
  /** The second degrees of freedom of F. */
  dfResidual: number | null;
  pValue: number | null;
}

/** Null under a penalty, for a quasi-likelihood and for an exact fit. */
interface Likelihood {
  logLikelihood: number | null;
  aic: number | null;
  bic: number | null;
  /** What intervals, `influence` and `anova` read. Keep it with the fit; its fields may change. */
  evidence?: object;
}

/** One entry for each coefficient; null where the data do not determine it. */
export interface Inference {
  standardErrors: (number | null)[];
  statistics: (number | null)[];
  pValues: (number | null)[];
  lower: (number | null)[];
  upper: (number | null)[];
  dfResidual: number;
}

export interface LeastSquaresFit extends LinearFit, Inference, Likelihood {
  rss: number;
  effectiveDf: number;
  residualSd: number | null;
  rSquared: number | null;
  adjustedRSquared: number | null;
  /** The F test against the model with no slopes. */
  overallTest: NestedTest | null;
}

export interface LassoFit extends LinearFit {
  rss: number;
  /** The nonzero slopes, and the intercept. */
  effectiveDf: number;
  rSquared: number | null;
}

export interface KernelRidgeFit extends Fitted<Rules.KernelRule> {
  /** One for each row used. */
  dualWeights: number[];
  rss: number;
  objective: number;
}

export interface RobustFit extends LinearFit {
  scale: number | null;
}

export interface GlmFit extends LinearFit, Inference, Likelihood {
  deviance: number;
  nullDeviance: number | null;
  dispersion: number | null;
}

export interface MulticlassFit extends Fitted<Rules.ScoresRule> {
  coefficients: number[][];
}

export interface SoftmaxFit extends MulticlassFit {
  objective: number;
  deviance: number;
}

interface SvmState {
  multipliers: number[];
  /** t = s f(x) of each example. */
  margins: number[];
  intercept: number;
  /** The intercept, then w; null unless the kernel is linear. */
  coefficients: number[] | null;
  /** The primal value; null while a hard margin has an example on the wrong side. */
  objective: number | null;
  dual: number;
}

export interface SvmStep extends SvmState {
  step: number;
  /** The two examples whose multipliers this step moved. */
  pair: number[];
  kktViolation: number;
}

export interface SvmFit extends Fitted<Rules.SignRule | Rules.KernelRule>, SvmState {
  slacks: number[];
  /** The positions of the support vectors. */
  support: number[];
  /** 1 / |w|. */
  margin: number | null;
  trace: SvmStep[];
}

export interface PerceptronStep {
  step: number;
  /** The example just visited; null at the start. */
  row: number | null;
  /** What the weights before this step made of it: its class, or a sentence's tags. */
  predicted: number[];
  margin: number;
  mistake: boolean;
  /** After this step, and their mean over all steps so far. */
  weights: number[];
  average: number[];
  mistakes: number;
}

export interface PerceptronRun {
  mistakes: number;
  mistakesByEpoch: number[];
  trace: PerceptronStep[];
}

export interface PerceptronFit
  extends Fitted<Rules.SignRule | Rules.ScoresRule | Rules.VotedRule>,
    PerceptronRun {
  /** For more than two classes, their vectors end to end. A voted fit gives the average. */
  coefficients: number[];
}

export interface DescentFit extends Fitted<Rules.MeanRule | Rules.ScoresRule> {
  /** For a softmax, a row for each class. */
  coefficients: number[] | number[][];
  /** The mean loss with its penalty: where the run ended, and at the exact optimum. */
  value: number;
  leastValue: number;
  stepSize: number;
  trace: { step: number; value: number }[];
}

interface FitByKind {
  ols: LeastSquaresFit;
  ridge: LeastSquaresFit;
  lasso: LassoFit;
  "kernel-ridge": KernelRidgeFit;
  lad: RobustFit;
  huber: RobustFit;
  "student-t": RobustFit;
  lwr: Fitted<Rules.LocalRule>;
  "nadaraya-watson": Fitted<Rules.LocalRule>;
  glm: GlmFit;
  softmax: SoftmaxFit;
  svm: SvmFit;
  perceptron: PerceptronFit;
  "one-vs-rest": MulticlassFit;
  "one-vs-one": MulticlassFit;
  gda: Fitted<Rules.GdaRule>;
  "naive-bayes": Fitted<Rules.NaiveBayesRule>;
  descent: DescentFit;
}

export type Fit<M extends Model = Model> = FitByKind[M["kind"]];
