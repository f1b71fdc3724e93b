import { type Edits, type Engine, type Loss, memo, pointSetOf } from "../../../kit/index.ts";
import { type Color, linspace, type Point, type Range, zip } from "../../../marks/index.ts";

export const STEPS = 500;
const LOGITS: Range = [-10.5, 7];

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

const EXAMPLES = {
  columns: { z: [-5, 2], y: [1, 0] },
  features: ["z"],
  target: "y",
  classCount: 2,
};
/** An example that sends back less than this has stalled. The text gives the number. */
const FAINT = 0.01;

/** Each learner's loss against the logit for the target 1, and the reader's examples on those hills. */
export const hillsOf = memo((engine: Engine, edits: Edits) => {
  const points = pointSetOf(EXAMPLES, "sample" in edits ? edits : {});
  // The logit z with the target 0 has the loss of -z with the target 1.
  const own = points.isOwn ? points.points.map(([z, y]) => (y ? z : -z)) : [];
  const widened = own.map((z) => 1.08 * z);
  const axis: Range = [Math.min(LOGITS[0], ...widened), Math.max(LOGITS[1], ...widened)];
  const logits = [axis[0], ...linspace(LOGITS, 71), axis[1]];
  const onHills = (at: number[]): Point[][] =>
    LEARNERS.map(({ loss }) => zip(at, engine.loss(loss, at, 1).losses));
  const wrong = own.filter((z) => z < 0);
  const { slopes } = engine.loss(LEARNERS[1].loss, wrong, 1);
  return {
    ...{ points, axis, curves: onHills(logits), dots: onHills(own) },
    wrong: wrong.length,
    stalled: slopes.filter((slope) => Math.abs(slope) < FAINT).length,
  };
});

export type Hills = ReturnType<typeof hillsOf>;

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
