import type { Fit, GlmFit, Part, Predictor } from "../../api/index.ts";
import { problemOf } from "../problem.ts";
import type { Inference, NestedTest, Search } from "../results.ts";
import type { Candidate, Model, Setup } from "../work.ts";
import { type Bench, type Posed, pose, requestOf } from "./request.ts";
import type { Steps } from "./steps.ts";
import { keptRows } from "./table.ts";
import { tune } from "./tuning.ts";

/** Any kind of fit, with the fields that only some kinds have. */
export type AnyFit = Predictor &
  Pick<Fit, "status" | "notes" | "terms" | "iterations" | "conditionNumber" | "rank"> &
  Partial<Inference> & {
    model: Model;
    parts: Part[][];
    coefficients?: number[] | number[][] | null;
    rSquared?: number | null;
    aic?: number | null;
    overallTest?: NestedTest | null;
    mistakesByEpoch?: number[];
    trace?: { step: number; value?: number }[];
  };

/** Its `rows` are those that the fit used, and its options those that a search chose. */
export interface Fitted extends Posed {
  fit: AnyFit;
  dropped: number;
  search?: Search;
}

/** The engine counts the rows that it was given, and the reader those of the table. */
export function inTableRows(error: unknown, rows: number[]): unknown {
  const problem = problemOf(error);
  // The position is one in the formula as it was multiplied out.
  const message = problem.message?.replace(/, position \d+/, "");
  if (problem.row === undefined) return { ...problem, message, position: undefined };
  const row = rows[problem.row - 1] + 1;
  const renumbered = message.replace(/\brow \d+:/, `row ${row}:`);
  return { ...problem, row, message: renumbered, position: undefined, isOfTable: true };
}

export function fitPosed(bench: Bench, posed: Posed): Fitted {
  const fit = bench.engine.fit(requestOf(bench, posed)) as unknown as AnyFit;
  const dropped = new Set(fit.notes.find(({ code }) => code === "rows-dropped")?.rows);
  const rows = dropped.size > 0 ? posed.rows.filter((_, i) => !dropped.has(i)) : posed.rows;
  return { ...posed, fit, rows, dropped: dropped.size };
}

/** The fit to every usable row, after the search if there is one. */
export function* fitCandidate(bench: Bench, setup: Setup, candidate: Candidate): Steps<Fitted> {
  const posed = pose(bench, candidate, keptRows(bench, setup));
  try {
    const tuned = yield* tune(bench, posed, setup, candidate);
    return { ...fitPosed(bench, tuned?.posed ?? posed), search: tuned?.search };
  } catch (error) {
    throw inTableRows(error, posed.rows);
  }
}

/** Least squares or a GLM, with no penalty, at its optimum: what has intervals and diagnostics. */
export function isClassical({ model, status }: AnyFit): boolean {
  const isPlain = model.kind === "ols" || (model.kind === "glm" && !model.lambda && !model.l1);
  return isPlain && status === "converged";
}

export function asClassical(fit: AnyFit): GlmFit {
  return fit as unknown as GlmFit;
}
