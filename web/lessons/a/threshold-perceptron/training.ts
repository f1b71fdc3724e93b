import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type PerceptronFit,
  pointSet,
} from "../../../kit/index.ts";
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

/** The weights from one update to the next. */
export interface Stage {
  /** How many examples had been visited, and the one that caused the update. */
  visits: number;
  row: number | null;
  weights: number[];
  accuracy: number;
}

export function accuracyOf(engine: Engine, table: NumericDataset, coefficients: number[]): number {
  const rule = { kind: "sign" as const, coefficients };
  return graded(engine, { features: table.features, rule }, table).accuracy;
}

export function logisticAccuracy(engine: Engine, table: NumericDataset): number {
  return accuracyOf(engine, table, engine.optimum({ ...table, loss: "logistic" }).coefficients);
}

/** Random samples are shuffled in each epoch; the fixed ones are taken as listed. */
export function fitPerceptron(
  engine: Engine,
  table: NumericDataset,
  { data, ties, alpha, seed }: Setting,
  every = 1,
): PerceptronFit {
  const order = data === "thin" || data === "blobs" ? "shuffled" : "listed";
  const options = { ties, seed, stepSize: alpha, epochs: EPOCHS, trace: { every } };
  return engine.fit({ ...table, model: { kind: "perceptron", order, ...options } });
}

export const train = memo((engine: Engine, setting: Setting, edits: Edits) => {
  const sample = pointSet(engine, setting.data, { seed: setting.seed }, edits);
  const { table } = sample;
  const fit = fitPerceptron(engine, table, setting);
  const stages = fit.trace
    .filter(({ step, mistake }) => step === 0 || mistake)
    .map(({ step, row, weights }): Stage => {
      return { visits: step, row, weights, accuracy: accuracyOf(engine, table, weights) };
    });
  return {
    sample,
    stages,
    visits: fit.iterations,
    halts: fit.status === "converged",
    bound: engine.mistakeBound(table).bound,
    logistic: logisticAccuracy(engine, table),
  };
});
