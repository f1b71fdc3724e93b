import type { Dataset, Engine, Fit, Model, Predictor, Problem } from "../../api/index.ts";
import type { Point } from "../../marks/index.ts";
import { type Candidate, takesOptimizer } from "../work.ts";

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

function lossOf({ kind, family = "gaussian", link }: Candidate["model"]): object {
  if (kind === "glm") return { loss: "glm", family, link };
  return { loss: kind === "softmax" ? "softmax" : "squared" };
}

/** The objective that `exact` minimized, as a mean over the same design. */
function problemOf(engine: Engine, data: Dataset, model: Candidate["model"], exact: AnyFit) {
  const { classes, degree = 1 } = exact;
  const powered = degree > 1 ? engine.expand(data, { kind: "polynomial", degree }) : data;
  const scaled = model.standardize ? engine.standardize(powered) : { ...powered, scaling: null };
  const targets = data.columns[data.target];
  const numbered = classes
    ? Array.from(targets, (label) => classes.indexOf(label as string))
    : targets;
  const weights = model.weights as string | undefined;
  const total = weights ? engine.summarize(data.columns[weights] as number[]).sum : targets.length;
  const problem = {
    ...scaled,
    columns: { ...scaled.columns, [data.target]: numbered },
    ...lossOf(model),
    ...{ weights, offset: model.offset, intercept: model.intercept },
    lambda: Number(model.lambda ?? (model.kind === "ridge" ? 1 : 0)) / total,
    penalizeIntercept: false,
  };
  return { problem: problem as object as Problem, scaling: scaled.scaling };
}

/** Minimizes the same loss by a plain optimizer. The exact fit lends its terms and its diagnosis. */
function descend(
  engine: Engine,
  data: Dataset,
  { model, optimizer }: Candidate,
  exact: AnyFit,
): Trained {
  const { problem, scaling } = problemOf(engine, data, model, exact);
  const { method, stepSize, batchSize, maxIterations = method === "newton" ? 25 : 500 } = optimizer;
  const own = { gd: { stepSize }, sgd: { stepSize, batchSize }, newton: {}, exact: {} }[method];
  const trace = { every: Math.ceil(maxIterations / 100) || 1 };
  const run = engine.minimize(problem, { method: method as "gd", maxIterations, trace, ...own });

  const width = exact.terms.length;
  const rows = Array.from({ length: run.coefficients.length / width }, (_, k) =>
    run.coefficients.slice(k * width, (k + 1) * width),
  );
  const padded = rows.map((row) => (model.intercept === false ? [0, ...row] : row));
  const isSoftmax = model.kind === "softmax";
  const fit: AnyFit = {
    ...exact,
    ...{ scaling, iterations: run.iterations },
    ...{ standardErrors: undefined, lower: undefined, upper: undefined },
    status: exact.status === "no-finite-optimum" ? exact.status : run.status,
    coefficients: isSoftmax ? rows : rows[0],
    rule: { ...exact.rule, coefficients: isSoftmax ? padded : padded[0] } as AnyFit["rule"],
  };
  return { fit, progress: run.trace.map(({ step, value }) => [step, value]) };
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
