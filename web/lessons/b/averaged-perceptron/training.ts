import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type PerceptronFit,
  type PerceptronModel,
  pointSet,
  type Thinning,
  type VotedRule,
} from "../../../kit/index.ts";
import type { Point, Range } from "../../../marks/index.ts";
import { heldOut } from "../../shared/held-out.ts";
import { rescaled } from "../../shared/rescaled.tsx";
import { graded, testSample } from "../../shared/scoring.ts";

export const ORDERS = ["shuffled", "sorted"] as const;
export type OrderName = (typeof ORDERS)[number];

export const EPOCHS = 20;
export const SIDE: Range = [-4, 4];

/** What decides a run. */
export interface Run {
  seed: number;
  edits: Edits;
  order: OrderName;
}

export const samples = memo((engine, seed: number, edits: Edits) => {
  const data = rescaled(pointSet(engine, "blobs", { seed }, edits), { x: SIDE, y: SIDE });
  const { training, test } = data.isOwn
    ? heldOut(data.table)
    : { training: data.table, test: testSample(engine, "blobs", { seed }) };
  const size = training.columns.y.length;
  return { data, training, test, size, last: EPOCHS * size };
});

/** The first `visits` of the run. Its rule is the vote, and its coefficients are the average. */
export function train(
  engine: Engine,
  { seed, edits, order: name }: Run,
  visits: number,
  trace: Thinning = { every: Math.max(visits, 1) },
): PerceptronFit & { rule: VotedRule } {
  const { training } = samples(engine, seed, edits);
  const { y } = training.columns;
  const order = name === "sorted" ? [...y.keys()].sort((i, j) => y[i] - y[j]) : name;
  const model: PerceptronModel = {
    ...{ kind: "perceptron", variant: "voted", maxIterations: visits },
    ...{ order, trace, ...(name === "shuffled" && { seed }) },
  };
  return engine.fit({ ...training, model }) as PerceptronFit & { rule: VotedRule };
}

export function accuracyOf(engine: Engine, coefficients: number[], table: NumericDataset): number {
  const rule = { kind: "sign" as const, coefficients };
  return graded(engine, { features: table.features, rule }, table).accuracy;
}

/** The run after some visits, which a drag of the voting point does not change. */
export const snapshot = memo((engine, run: Run, visits: number) => {
  const { test } = samples(engine, run.seed, run.edits);
  const { rule, trace, mistakes } = train(engine, run, visits);
  const { weights, average } = trace[trace.length - 1];
  return {
    ...{ rule, mistakes, weights, average },
    latestAccuracy: accuracyOf(engine, weights, test),
    averageAccuracy: accuracyOf(engine, average, test),
  };
});

/** Test accuracy, five times an epoch, of the latest weights and of their average. */
export const history = memo((engine, run: Run) => {
  const { test, size, last } = samples(engine, run.seed, run.edits);
  const { trace } = train(engine, run, last, { every: Math.ceil(size / 5) });
  const curve = (key: "weights" | "average"): Point[] =>
    trace.map((step) => [step.step / size, accuracyOf(engine, step[key], test)]);
  return { latest: curve("weights"), average: curve("average") };
});

/** The share of all survival counts that votes for the positive class at a point. */
export function voteAt(engine: Engine, rule: VotedRule, [x1, x2]: Point): number {
  const { scores } = engine.predict({ features: ["x1", "x2"], rule }, { x1: [x1], x2: [x2] });
  // The score is the share for, less the share against.
  return Number(((1 + scores[0]) / 2).toFixed(9));
}
