import * as v from "valibot";
import { CLASSIFIERS } from "../api/kinds.ts";

/** A model as the API takes it. The engine checks its options. */
const Model = v.intersect([
  v.object({ kind: v.string() }),
  v.record(
    v.string(),
    v.union([
      v.string(),
      v.number(),
      v.boolean(),
      v.null(),
      v.array(v.union([v.string(), v.number()])),
    ]),
  ),
]);

export const OPTIMIZERS = ["exact", "gd", "sgd", "newton"] as const;
export const VALIDATIONS = ["holdout", "folds", "none"] as const;
export const MOST_MODELS = 6;

const Optimizer = v.strictObject({
  method: v.picklist(OPTIMIZERS),
  stepSize: v.optional(v.number()),
  maxIterations: v.optional(v.number()),
  batchSize: v.optional(v.number()),
});

const Candidate = v.strictObject({
  features: v.array(v.string()),
  model: Model,
  optimizer: Optimizer,
});

export const Plan = v.strictObject({
  target: v.string(),
  validation: v.picklist(VALIDATIONS),
  candidates: v.pipe(v.array(Candidate), v.minLength(1), v.maxLength(MOST_MODELS)),
});

/** How a file is read. Types are pairs, since a column may have any name. */
export const Reading = v.strictObject({
  name: v.string(),
  encoding: v.optional(v.string()),
  decimal: v.optional(v.picklist([".", ","])),
  sheet: v.optional(v.string()),
  types: v.array(v.tuple([v.string(), v.picklist(["number", "text"])])),
});

export type Candidate = v.InferOutput<typeof Candidate>;
export type Plan = v.InferOutput<typeof Plan>;
export type Reading = v.InferOutput<typeof Reading>;

export interface Source {
  reading: Reading;
  bytes: Uint8Array;
}

/** A LinlabError as plain data, which can leave a worker. */
export interface Problem {
  code: string;
  message: string;
  column?: string;
  row?: number;
  option?: string;
  /** Whether `row` counts the rows under the header, and not the lines of a file. */
  isOfTable?: boolean;
}

export function problemOf(error: unknown): Problem {
  const { code, message, column, row, option, isOfTable } = error as Problem;
  return {
    code: typeof code === "string" ? code : "unexpected",
    message,
    column,
    row,
    option,
    isOfTable,
  };
}

export function isClassifier({ kind, family }: Candidate["model"]): boolean {
  return CLASSIFIERS.includes(kind) || (kind === "glm" && family === "binomial");
}

/** The models that are a smooth loss, which any optimizer can take. */
export function takesOptimizer({ kind }: Candidate["model"]): boolean {
  return ["ols", "ridge", "glm", "softmax"].includes(kind);
}

/** Every column that a candidate reads. */
export function usedColumns(target: string, { features, model }: Candidate): string[] {
  const roles = [model.weights, model.offset].filter((name) => typeof name === "string");
  return [...new Set([target, ...features, ...roles])];
}
