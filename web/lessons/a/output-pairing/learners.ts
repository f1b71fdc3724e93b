import { type Engine, type Loss, memo } from "../../../kit/index.ts";
import { type Color, linspace, type Point, type Range, zip } from "../../../marks/index.ts";

export const STEPS = 500;
export const LOGITS: Range = [-10.5, 7];

export interface Learner {
  name: "bce" | "mse";
  color: Color;
  loss: Loss;
}

/** Both predict sigmoid(z). Gaussian noise around that prediction gives half its squared error. */
export const LEARNERS: Learner[] = [
  { name: "bce", color: "loss", loss: { loss: "logistic" } },
  { name: "mse", color: "rival", loss: { loss: "glm", family: "gaussian", link: "logit" } },
];

/** Each learner's loss against the logit, for the target 1. */
export const lossCurves = memo((engine: Engine): Point[][] => {
  const logits = linspace(LOGITS, 71);
  return LEARNERS.map(({ loss }) => zip(logits, engine.loss(loss, logits, 1).losses));
});

/** The logit and the prediction after each step. */
export interface Descent {
  logits: number[];
  predictions: number[];
  /** The first step with a prediction of at least 1/2, if there is one. */
  crossing: number | null;
}

/** With one example and no features, the only coefficient is the logit itself. */
export const race = memo((engine: Engine, start: number): Descent[] =>
  LEARNERS.map(({ loss }) => {
    const { trace } = engine.minimize(
      { columns: { y: [1] }, features: [], target: "y", ...loss },
      { method: "gd", start: [start], stepSize: 1, maxIterations: STEPS, tolerance: 0 },
    );
    const logits = trace.map(({ coefficients }) => coefficients[0]);
    const crossing = logits.findIndex((logit) => logit >= 0);
    const predictions = engine.respond("logit", logits).means;
    return { logits, predictions, crossing: crossing < 0 ? null : crossing };
  }),
);

/** A learner at one step of its descent. */
export interface Runner extends Learner, Descent {
  logit: number;
  prediction: number;
  value: number;
  slope: number;
}

export function runnersAt(engine: Engine, start: number, step: number): Runner[] {
  return race(engine, start).map((descent, i) => {
    const [logit, prediction] = [descent.logits[step], descent.predictions[step]];
    const { losses, slopes } = engine.loss(LEARNERS[i].loss, [logit], 1);
    return { ...LEARNERS[i], ...descent, logit, prediction, value: losses[0], slope: slopes[0] };
  });
}
