import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type PerceptronFit,
  pointSet,
  type Run,
} from "../../../kit/index.ts";
import type { Range } from "../../../marks/index.ts";
import { rescaled } from "../../shared/rescaled.tsx";
import { graded } from "../../shared/scoring.ts";

export const EPOCHS = 20;
export const SEED = 5;
export const RECIPES = ["thin", "xor", "blobs", "four"] as const;

export interface Setting {
  data: (typeof RECIPES)[number];
  ties: "positive" | "mistake";
  alpha: number;
  seed: number;
}

/** One of the two learners, just before the perceptron's next mistake. */
export interface Learner {
  weights: number[];
  /** After that example, if there is one. */
  next: number[] | null;
  /** The weights at the end of each epoch so far. */
  epochEnds: number[][];
  /** y - h for each example. */
  errors: number[];
  accuracy: number;
}

export function accuracyOf(engine: Engine, table: NumericDataset, coefficients: number[]): number {
  const rule = { kind: "sign" as const, coefficients };
  return graded(engine, { features: table.features, rule }, table).accuracy;
}

/** Random samples are shuffled in each epoch; the fixed ones are taken as listed. */
function scheduleOf({ data, alpha, seed }: Setting) {
  const order = data === "thin" || data === "blobs" ? "shuffled" : "listed";
  return { order, stepSize: alpha, ...(order === "shuffled" && { seed }) } as const;
}

export function fitPerceptron(
  engine: Engine,
  table: NumericDataset,
  setting: Setting,
  every = 1,
): PerceptronFit {
  const options = { ...scheduleOf(setting), ties: setting.ties, epochs: EPOCHS, trace: { every } };
  return engine.fit({ ...table, model: { kind: "perceptron", ...options } });
}

export const train = memo((engine: Engine, setting: Setting, edits: Edits) => {
  const side: Range = setting.data === "blobs" ? [-4, 4] : [-2.4, 2.4];
  const points = pointSet(engine, setting.data, { seed: setting.seed }, edits);
  const sample = rescaled(points, { x: side, y: side });
  const { trace, status } = fitPerceptron(engine, sample.table, setting);
  return {
    sample,
    trace,
    updates: trace.filter(({ mistake }) => mistake),
    halts: status === "converged",
    bound: engine.mistakeBound(sample.table).bound,
  };
});

type Training = ReturnType<typeof train>;

/** How many examples are visited before the mistake that follows `done` updates. */
function visitsBefore({ updates, sample }: Training, done: number): number {
  return done < updates.length ? updates[done].step - 1 : EPOCHS * sample.points.length;
}

export function stepLearner(
  engine: Engine,
  training: Training,
  { ties }: Setting,
  done: number,
): Learner {
  const { table, targets } = training.sample;
  const past = training.trace.slice(0, visitsBefore(training, done) + 1);
  const { weights } = past[past.length - 1];
  const rule = { kind: "sign" as const, coefficients: weights };
  const { scores, values } = engine.predict({ features: table.features, rule }, table.columns);
  const verdict = (i: number): number =>
    ties === "mistake" && scores[i] === 0 ? 1 - targets[i] : values[i];
  return {
    weights,
    next: training.updates.at(done)?.weights ?? null,
    epochEnds: past.filter(({ step }) => step % targets.length === 0).map((end) => end.weights),
    errors: targets.map((y, i) => y - verdict(i)),
    accuracy: accuracyOf(engine, table, weights),
  };
}

/** Logistic regression by the same rule, on the same examples in the same order. */
export function sigmoidLearner(
  engine: Engine,
  training: Training,
  setting: Setting,
  done: number,
): Learner {
  const { table, targets } = training.sample;
  const problem = { ...table, loss: "logistic" } as const;
  const options = { ...scheduleOf(setting), trace: { every: targets.length } };
  const descend = (maxIterations: number, firstStep = 0, start?: number[]): Run =>
    engine.minimize(problem, { method: "sgd", ...options, maxIterations, firstStep, start });
  const visits = visitsBefore(training, done);
  const { coefficients: weights, trace } = descend(visits);
  const ends = trace.filter(({ step }) => step % targets.length === 0);
  return {
    weights,
    next: done < training.updates.length ? descend(1, visits, weights).coefficients : null,
    epochEnds: ends.map(({ coefficients }) => coefficients),
    errors: engine.evaluate(problem, weights).slopes.map((slope) => -slope),
    accuracy: accuracyOf(engine, table, weights),
  };
}
