import { SLUGS } from "./outline.ts";

/** The nearest pages whose ideas each page takes for granted. */
const BUILDS_ON: Record<string, string[]> = {
  "supervised-learning": [],
  "three-choices": ["supervised-learning"],
  "loss-from-noise": ["three-choices"],
  "why-linear": ["three-choices"],
  "least-squares": ["supervised-learning"],
  "lms-rule": ["least-squares"],
  "learning-rate": ["least-squares", "lms-rule"],
  "feature-scaling": ["learning-rate"],
  "sgd-noise-floor": ["lms-rule", "learning-rate"],
  "normal-equation": ["least-squares"],
  "collinear-columns": ["normal-equation"],
  "minimum-norm": ["lms-rule", "collinear-columns"],
  "gaussian-likelihood": ["loss-from-noise", "least-squares"],
  outliers: ["gaussian-likelihood"],
  "coefficient-uncertainty": ["normal-equation", "gaussian-likelihood"],
  "polynomial-features": ["least-squares", "normal-equation"],
  "locally-weighted": ["normal-equation", "polynomial-features"],
  "boundary-bias": ["locally-weighted"],
  "least-squares-classifier": ["least-squares"],
  sigmoid: ["least-squares-classifier"],
  "logistic-likelihood": ["gaussian-likelihood", "sigmoid"],
  "margin-losses": ["logistic-likelihood"],
  "separable-data": ["logistic-likelihood", "margin-losses"],
  "threshold-perceptron": ["lms-rule", "logistic-likelihood"],
  "newton-method": ["learning-rate", "logistic-likelihood"],
  "affine-invariance": ["feature-scaling", "newton-method"],
  "exponential-family": ["gaussian-likelihood", "logistic-likelihood"],
  "log-partition": ["exponential-family"],
  "glm-recipe": ["newton-method", "log-partition"],
  "poisson-regression": ["glm-recipe"],
  "softmax-regression": ["sigmoid", "glm-recipe"],
  "output-pairing": ["glm-recipe", "softmax-regression"],
  "course-a-summary": ["three-choices", "loss-from-noise", "glm-recipe"],
  pitfalls: ["feature-scaling", "polynomial-features", "separable-data"],
  "exercise-best-step": ["learning-rate"],
  "exercise-noise": ["gaussian-likelihood", "outliers"],
  "exercise-irls": ["normal-equation", "newton-method"],
  "exercise-no-mle": ["margin-losses", "separable-data"],
  "exercise-waiting-times": ["log-partition", "glm-recipe"],
  "exercise-cross-entropy": ["softmax-regression"],
  "further-reading": ["course-a-summary"],
  "generative-preview": ["sigmoid", "logistic-likelihood"],

  "one-score": [],
  "decision-boundary": ["one-score"],
  multiclass: ["decision-boundary"],
  "log-odds": ["decision-boundary"],
  "softmax-shift": ["multiclass", "log-odds"],
  perceptron: ["decision-boundary"],
  "averaged-perceptron": ["perceptron"],
  "structured-perceptron": ["multiclass", "perceptron"],
  "max-margin": ["decision-boundary", "perceptron"],
  "support-vectors": ["max-margin"],
  "soft-margin": ["max-margin", "support-vectors"],
  kernels: ["support-vectors"],
  "four-losses": ["log-odds", "perceptron", "soft-margin"],
  "four-points": ["four-losses"],
  "softmax-step": ["softmax-shift", "four-points"],
  "lifting-rings": ["max-margin", "kernels"],
  "claims-and-evidence": ["perceptron", "max-margin", "four-losses"],
  "limits-and-calibration": ["log-odds", "kernels"],
  "course-b-summary": ["one-score", "four-losses"],

  "bias-variance": ["coefficient-uncertainty", "polynomial-features"],
  "learning-curves": ["bias-variance"],
  "cross-validation": ["normal-equation", "bias-variance"],
  leakage: ["cross-validation"],
  bootstrap: ["coefficient-uncertainty"],
  "ridge-shrinkage": ["collinear-columns", "bias-variance"],
  "lasso-corners": ["ridge-shrinkage"],
  "regularization-path": ["cross-validation", "lasso-corners"],
  "penalty-is-prior": ["gaussian-likelihood", "ridge-shrinkage", "lasso-corners"],
  "early-stopping": ["learning-rate", "ridge-shrinkage"],
  "double-descent": ["minimum-norm", "bias-variance", "ridge-shrinkage"],
  "kernel-ridge": ["kernels", "ridge-shrinkage"],
  "thresholds-and-roc": ["log-odds", "limits-and-calibration"],
  leverage: ["normal-equation", "outliers"],
  confounding: ["least-squares", "coefficient-uncertainty"],
};

/** Throws unless the page declares them and they come before it. Those only planned are left out. */
export function prerequisitesOf(slug: string, declared = BUILDS_ON, order = SLUGS): string[] {
  const refuse = (fault: string): never => {
    throw new Error(`web/lessons/prerequisites.ts: ${slug} ${fault}.`);
  };
  if (!Object.hasOwn(declared, slug)) refuse("does not say what it builds on");
  for (const earlier of declared[slug]) {
    if (!Object.hasOwn(declared, earlier)) refuse(`builds on ${earlier}, which is no page`);
    if (order.indexOf(earlier) >= order.indexOf(slug)) refuse(`does not come after ${earlier}`);
  }
  return declared[slug].filter((earlier) => order.includes(earlier));
}
