import type { Dataset, Engine, Fit, Model, Predictor } from "../../api/index.ts";
import type { Point } from "../../marks/index.ts";
import { type Candidate, takesOptimizer } from "../work.ts";
import { descend } from "./descent.ts";

/** Any kind of fit, with the fields that only some kinds have. */
export type AnyFit = Predictor &
  Pick<Fit, "status" | "notes" | "terms" | "iterations" | "conditionNumber"> & {
    coefficients?: number[] | number[][] | null;
    standardErrors?: (number | null)[];
    lower?: (number | null)[];
    upper?: (number | null)[];
    mistakesByEpoch?: number[];
  };

export interface Trained {
  fit: AnyFit;
  /** By step: the loss, or a perceptron's mistakes in each epoch. */
  progress?: Point[];
}

/** A binomial model reads numbers as proportions, so two others, such as -1 and 1, need naming. */
export function withClasses(model: Candidate["model"], { columns, target }: Dataset): Model {
  const targets = (columns[target] ?? []) as number[];
  if (model.family !== "binomial" || !targets.some((y) => y < 0 || y > 1)) return model as Model;
  const classes = [...new Set(targets)].sort((a, b) => (a < b ? -1 : 1));
  return { classes, ...model } as Model;
}

/** `data` has no missing values. */
export function train(engine: Engine, data: Dataset, candidate: Candidate): Trained {
  const fit: AnyFit = engine.fit({ ...data, model: withClasses(candidate.model, data) });
  if (takesOptimizer(candidate.model) && candidate.optimizer.method !== "exact") {
    return descend(engine, data, candidate, fit);
  }
  return { fit, progress: fit.mistakesByEpoch?.map((mistakes, i) => [i + 1, mistakes]) };
}
