import {
  type Engine,
  memo,
  type NumericDataset,
  type PerceptronFit,
  type PerceptronModel,
  type Thinning,
  type VotedRule,
} from "../../../kit/index.ts";
import type { Point } from "../../../marks/index.ts";
import { graded, testSample } from "../../shared/scoring.ts";

export const ORDERS = ["shuffled", "sorted"] as const;
export type OrderName = (typeof ORDERS)[number];

export const EPOCHS = 20;
export const POINTS = 200;
export const VISITS = EPOCHS * POINTS;

export const samples = memo((engine, seed: number) => ({
  training: engine.sample("blobs", { seed }),
  fresh: testSample(engine, "blobs", { seed }),
}));

/** The first `visits` of the run. Its rule is the vote, and its coefficients are the average. */
export function train(
  engine: Engine,
  seed: number,
  name: OrderName,
  visits: number,
  trace: Thinning = { every: VISITS },
): PerceptronFit & { rule: VotedRule } {
  const { training } = samples(engine, seed);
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
export const snapshot = memo((engine, seed: number, order: OrderName, visits: number) => {
  const { fresh } = samples(engine, seed);
  const { rule, trace, mistakes } = train(engine, seed, order, visits);
  const { weights, average } = trace[trace.length - 1];
  return {
    ...{ rule, mistakes, weights, average },
    latestAccuracy: accuracyOf(engine, weights, fresh),
    averageAccuracy: accuracyOf(engine, average, fresh),
  };
});

/** Test accuracy against the epoch, every 40 visits, of the latest weights and of their average. */
export const history = memo((engine, seed: number, order: OrderName) => {
  const { fresh } = samples(engine, seed);
  const { trace } = train(engine, seed, order, VISITS, { every: 40 });
  const curve = (key: "weights" | "average"): Point[] =>
    trace.map((step) => [step.step / POINTS, accuracyOf(engine, step[key], fresh)]);
  return { latest: curve("weights"), average: curve("average") };
});

/** The share of all survival counts that votes for the positive class at a point. */
export function voteAt(engine: Engine, rule: VotedRule, [x1, x2]: Point): number {
  const { scores } = engine.predict({ features: ["x1", "x2"], rule }, { x1: [x1], x2: [x2] });
  // The score is the share for, less the share against.
  return Number(((1 + scores[0]) / 2).toFixed(9));
}
