import type { Label, Note, Numbers, Status } from "./data.ts";
import type { FitRequest } from "./fitting.ts";
import type { Call } from "./module.ts";
import { type Prediction, presented } from "./prediction.ts";

/**
 * A count; leave-one-out; a single holdout of this share of the rows; or each row's fold, as a
 * number or a name, where -1 is never held out and null leaves the row out altogether.
 */
export type Folds = number | "loo" | { holdout: number } | ArrayLike<Label | null>;

/** Options of the model to change, or its `formula`. */
export type Changes = Readonly<Record<string, unknown>>;

export type ValidationRequest = FitRequest & {
  /** 5 by default. Random ones keep the classes' shares. */
  folds?: Folds;
  seed?: number;
  /** Tries a path of the model's penalty. */
  penalties?: Numbers | "auto";
  /** Tries each of a list of changes, or every combination of `{ option: [values] }`. */
  grid?: readonly Changes[] | Readonly<Record<string, readonly unknown[]>>;
  /** Scores the whole procedure, by choosing afresh inside each fold. True means `best`. */
  nested?: boolean | "best" | "withinOneError";
};

export interface Score {
  /** The weighted mean over the held-out rows. */
  loss: number;
  standardError: number | null;
  /** For classes. */
  errorRate: number | null;
  /** That of the first fit that did not converge. */
  status: Status;
}

/** With a path or a grid, it is of the best candidate, unless it is nested. */
export interface Validation extends Score {
  measure: "squared-error" | "deviance" | "error-rate";
  /** Each has an entry for every row of the table: null if the row was not held out. */
  predictions: (Label | null)[];
  /** Null where the model gives each class a score of its own. */
  scores: (number | null)[] | null;
  probabilities: (number[] | null)[] | null;
  losses: (number | null)[];
  /** Numbered from 0, as `Folds` takes them. */
  folds: (number | null)[];
  classes: Label[] | null;
  /** One for each fold. */
  statuses: Status[];
  notes: Note[];
  candidates: (Score & { options: Changes })[];
  /** Positions in `candidates`. The second is the most penalized, or first, near the best. */
  best: number;
  withinOneError: number;
  /** For each fold of a nested validation, what was chosen without it, and on which folds. */
  nested: { chosen: Changes; folds: (number | null)[] }[];
}

export interface Progress {
  done: number;
  total: number;
}

type Raw = Omit<Validation, "predictions"> & Prediction<Label> & { isMean: boolean };

function presentedValidation(raw: Raw): Validation {
  const { values, isMean, losses, ...rest } = presented(raw, raw.isMean ? null : raw.classes);
  const held = losses.map((loss, row) => (values[row] === null ? null : loss));
  return { ...rest, predictions: values, losses: held };
}

export function validation(call: Call) {
  const close = (slot: number): void => call("closeValidation", { slot });
  // A generator that is dropped half way never reaches its `finally`.
  const abandoned = new FinalizationRegistry(close);

  /** `crossValidate` a fold at a time. To cancel it, stop asking for more. */
  function* crossValidation(request: ValidationRequest): Generator<Progress, Validation, void> {
    const opened = call<{ slot: number; total: number }>("openValidation", request);
    abandoned.register(opened, opened.slot, opened);
    try {
      for (let done = 1; ; done++) {
        const raw = call<Raw | null>("stepValidation", { slot: opened.slot });
        yield { done, total: opened.total };
        if (raw) return presentedValidation(raw);
      }
    } finally {
      abandoned.unregister(opened);
      close(opened.slot);
    }
  }

  return {
    crossValidation,

    /** Scores each row by a fit that has not seen it, with all that is learned inside the fold. */
    crossValidate(request: ValidationRequest): Validation {
      const run = crossValidation(request);
      let step = run.next();
      while (!step.done) step = run.next();
      return step.value;
    },

    /** The folds that `crossValidate` would use, to score other models on the same ones. */
    folds: (request: ValidationRequest): (number | null)[] => call("folds", request),
  };
}
