import type { Engine, NumericDataset, Problem, Run } from "../../../kit/index.ts";

export const LAST_STEP = 8;
export const LEARNERS = ["perceptron", "logistic", "svm"] as const;
export type Learner = (typeof LEARNERS)[number];

/** One update of one learner. Its vectors are in the engine's order. */
export interface Update {
  before: number[];
  after: number[];
  /** For each point, under the weights before: its margin, and the multiple of x that it adds. */
  margins: number[];
  pulls: (number | null)[];
  sum: number[];
  /** The step is this multiple of the sum, before any penalty. */
  rate: number;
  /** The weights after each step so far, from the start. */
  trail: number[][];
}

export function problems(table: NumericDataset): Record<"logistic" | "hinge" | "svm", Problem> {
  const hinge = { ...table, loss: "hinge", combine: "sum" } as const;
  return {
    logistic: { ...table, loss: "logistic" },
    hinge,
    svm: { ...hinge, lambda: 1, penalizeIntercept: false },
  };
}

export function descend(engine: Engine, problem: Problem, stepSize: number, steps: number): Run {
  return engine.minimize(problem, { method: "gd", stepSize, maxIterations: steps, tolerance: 0 });
}

export function marginsOf(engine: Engine, table: NumericDataset, weights: number[]): number[] {
  const { scores } = engine.evaluate(problems(table).hinge, weights);
  return scores.map((score, i) => (table.columns.y[i] > 0 ? score : -score));
}

/** Step number `step` of gradient descent; step 0 looks ahead to the first. */
export function batchUpdate(
  engine: Engine,
  table: NumericDataset,
  kind: "logistic" | "svm",
  step: number,
): Update {
  const problem = problems(table)[kind];
  const stepSize = kind === "svm" ? 0.1 : 1;
  const { trace } = descend(engine, problem, stepSize, step);
  const [previous, next = previous] = trace.slice(-2);
  const before = previous.coefficients;
  const { slopes, gradient } = engine.evaluate({ ...problem, lambda: 0, combine: "sum" }, before);
  return {
    before,
    after: next.coefficients,
    margins: marginsOf(engine, table, before),
    pulls: slopes.map((slope) => -slope),
    sum: gradient.map((entry) => -entry),
    rate: kind === "svm" ? stepSize : stepSize / slopes.length,
    trail: trace.map(({ coefficients }) => coefficients),
  };
}

/** The perceptron's visit number `step`. Once a whole pass is clean, its weights stay as they are. */
export function perceptronUpdate(engine: Engine, table: NumericDataset, step: number): Update {
  const model = {
    kind: "perceptron",
    order: "listed",
    maxIterations: Math.max(step, 1),
    trace: { every: 1 },
  } as const;
  const { trace } = engine.fit({ ...table, model });
  const weightsAt = (k: number): number[] =>
    trace[Math.min(Math.max(k, 0), trace.length - 1)].weights;
  const [before, after] = [weightsAt(step - 1), weightsAt(step)];
  const { y } = table.columns;
  const sum = after.map((weight, j) => weight - before[j]);
  const pulls = y.map((_, i) => (i === (step - 1) % y.length ? sum[0] : null));
  const trail = trace.slice(0, step + 1).map(({ weights }) => weights);
  return { before, after, margins: marginsOf(engine, table, before), pulls, sum, rate: 1, trail };
}
