// What the reader has set up, as the browser's storage and a lab file hold it.
import * as v from "valibot";

const Label = v.union([v.string(), v.number()]);

/** A model as the API takes it. The engine checks its options. */
export const Model = v.intersect([
  v.object({ kind: v.string() }),
  v.record(v.string(), v.union([Label, v.boolean(), v.null(), v.array(Label)])),
]);

export const OPTIMIZERS = ["exact", "gd", "sgd", "newton"] as const;
export const VALIDATIONS = ["ten-folds", "folds", "loo", "holdout", "none"] as const;
export const SEARCHES = ["l1", "lambda", "cost", "bandwidth", "degree"] as const;
export const RULES = ["best", "one-se"] as const;
export const TESTS = ["=", "≠", "<", "≤", ">", "≥"] as const;
export const COLUMN_TYPES = ["number", "text", "date"] as const;
/** For each target. */
export const MOST_MODELS = 6;

export const Optimizer = v.strictObject({
  method: v.picklist(OPTIMIZERS),
  stepSize: v.optional(v.number()),
  maxIterations: v.optional(v.number()),
  batchSize: v.optional(v.number()),
});

const Candidate = v.strictObject({
  /** The column that the formula's left side reads. */
  target: v.string(),
  formula: v.string(),
  model: Model,
  optimizer: Optimizer,
  /** What cross-validation chooses, in place of the value in the model or the formula. */
  tuning: v.optional(v.strictObject({ search: v.picklist(SEARCHES), rule: v.picklist(RULES) })),
  /** The baseline level of some categories, by column. */
  baselines: v.optional(v.array(v.tuple([v.string(), Label]))),
  /** Of two classes. */
  positive: v.optional(Label),
  /** The least probability or score that predicts the positive class. */
  threshold: v.optional(v.number()),
});

const Filter = v.strictObject({ column: v.string(), test: v.picklist(TESTS), value: Label });

export const Plan = v.pipe(
  v.strictObject({
    /** The models of this target are shown. Those of other targets wait. */
    target: v.string(),
    candidates: v.array(Candidate),
    validation: v.picklist(VALIDATIONS),
    /** Of the folds. */
    seed: v.number(),
    filters: v.array(Filter),
    /** Positions in the table, from 0. */
    leftOut: v.array(v.number()),
    /** The values typed for a prediction, by column. */
    typed: v.array(v.tuple([v.string(), Label])),
  }),
  v.check(({ target, candidates }) => {
    const shown = candidates.filter((candidate) => candidate.target === target);
    return shown.length > 0 && shown.length <= MOST_MODELS;
  }),
);

/** The options of `readTable`. Types are pairs, since a column may have any name. */
export const Reading = v.strictObject({
  name: v.string(),
  encoding: v.optional(v.string()),
  decimal: v.optional(v.picklist([".", ","])),
  sheet: v.optional(v.string()),
  types: v.array(v.tuple([v.string(), v.picklist(COLUMN_TYPES)])),
  dateOrder: v.optional(v.picklist(["dmy", "mdy", "ymd"])),
  letterCase: v.optional(v.picklist(["merge", "keep"])),
  totals: v.optional(v.picklist(["skip", "keep"])),
  header: v.optional(v.union([v.number(), v.literal(false)])),
  skip: v.optional(v.array(v.number())),
  keep: v.optional(v.array(v.number())),
});

export const Work = v.strictObject({ version: v.literal(2), reading: Reading, plan: Plan });

export type Model = v.InferOutput<typeof Model>;
export type Candidate = v.InferOutput<typeof Candidate>;
export type Tuning = NonNullable<Candidate["tuning"]>;
export type Filter = v.InferOutput<typeof Filter>;
export type Plan = v.InferOutput<typeof Plan>;
export type Reading = v.InferOutput<typeof Reading>;
export type Work = v.InferOutput<typeof Work>;

export interface Source {
  reading: Reading;
  bytes: Uint8Array;
}

export function textSource(name: string, text: string): Source {
  return { reading: { name, types: [] }, bytes: new TextEncoder().encode(text) };
}

export function planOf(candidate: Candidate, validation: Plan["validation"] = "ten-folds"): Plan {
  const { target } = candidate;
  const rows = { filters: [], leftOut: [] };
  return { target, candidates: [candidate], validation, seed: 1, ...rows, typed: [] };
}

/** What all models share: the rows, and how they are split. */
export type Setup = Pick<Plan, "filters" | "leftOut" | "validation" | "seed">;

export function setupOf({ filters, leftOut, validation, seed }: Plan): Setup {
  return { filters, leftOut, validation, seed };
}

/** The models of the plan's target. */
export function shownOf({ target, candidates }: Plan): Candidate[] {
  return candidates.filter((candidate) => candidate.target === target);
}

export function withShown(plan: Plan, shown: Candidate[]): Plan {
  const waiting = plan.candidates.filter(({ target }) => target !== plan.target);
  return { ...plan, candidates: [...waiting, ...shown] };
}

/** A model whose formula now predicts another column joins that column's models, and is shown. */
export function withCandidate(plan: Plan, position: number, candidate: Candidate): Plan {
  const shown = shownOf(plan);
  if (candidate.target === plan.target) return withShown(plan, shown.with(position, candidate));
  const moved = { ...plan, target: candidate.target };
  return withShown(moved, [candidate, ...shownOf(moved)].slice(0, MOST_MODELS));
}

export function withRowLeftOut(plan: Plan, row: number, isOut: boolean): Plan {
  const others = plan.leftOut.filter((other) => other !== row);
  return { ...plan, leftOut: isOut ? [...others, row].sort((a, b) => a - b) : others };
}
