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

/** With one example and no features, the only coefficient is the logit itself. */
function descend(engine: Engine, loss: Loss, start: number, steps: number, every = 1): Point[] {
  const { trace } = engine.minimize(
    { columns: { y: [1] }, features: [], target: "y", ...loss },
    {
      method: "gd",
      start: [start],
      stepSize: 1,
      maxIterations: steps,
      tolerance: 0,
      trace: { every },
    },
  );
  return trace.map(({ step, coefficients }) => [step, coefficients[0]]);
}

/** Every one of the first steps is kept, since one learner moves fast, and then every fifth. */
const EARLY = 20;
const STRIDE = 5;

export interface Descent {
  /** The steps that are kept, and the prediction after each. */
  steps: number[];
  predictions: number[];
  /** The first step with a prediction of at least 1/2, if there is one. */
  crossing: number | null;
}

function crossingOf(engine: Engine, loss: Loss, path: readonly Point[]): number | null {
  const isRight = ([, logit]: Point): boolean => logit >= 0;
  const first = path.findIndex(isRight);
  if (first <= 0) return first === 0 ? 0 : null;
  const [step, logit] = path[first - 1];
  return step + descend(engine, loss, logit, STRIDE).findIndex(isRight);
}

const race = memo((engine: Engine, start: number): Descent[] =>
  LEARNERS.map(({ loss }) => {
    const late = descend(engine, loss, start, STEPS, STRIDE).filter(([step]) => step > EARLY);
    const path = [...descend(engine, loss, start, EARLY), ...late];
    const logits = path.map(([, logit]) => logit);
    return {
      steps: path.map(([step]) => step),
      predictions: engine.respond("logit", logits).means,
      crossing: crossingOf(engine, loss, path),
    };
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
    const { loss } = LEARNERS[i];
    const [, logit] = descend(engine, loss, start, step, STEPS).at(-1) ?? [0, start];
    const [prediction] = engine.respond("logit", [logit]).means;
    const { losses, slopes } = engine.loss(loss, [logit], 1);
    return { ...LEARNERS[i], ...descent, logit, prediction, value: losses[0], slope: slopes[0] };
  });
}
