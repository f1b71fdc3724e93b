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

/** One entry for each coefficient; null where the data do not determine it. */
export interface Inference {
  standardErrors: (number | null)[];
  statistics: (number | null)[];
  pValues: (number | null)[];
  lower: (number | null)[];
  upper: (number | null)[];
  dfResidual: number;
}

export interface LeastSquaresFit extends LinearFit, Inference {
  rss: number;
  effectiveDf: number;
  residualSd: number | null;
  rSquared: number | null;
}

export interface RobustFit extends LinearFit {
  scale: number | null;
}

export interface GlmFit extends LinearFit, Inference {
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
