// What cross-validation searches, and how the rows are split. The engine does the search.
import type { Changes, PathRequest, Validation, ValidationRequest } from "../../api/index.ts";
import { logspace } from "../../marks/geometry.ts";
import { searchesOf } from "../model-options.ts";
import type { Search } from "../results.ts";
import { inputsOf, isPolynomial, printed, variablesOf, withDegree } from "../terms.ts";
import type { Candidate, Setup } from "../work.ts";
import { type Bench, type Posed, requestOf } from "./request.ts";
import { mapped, type Steps } from "./steps.ts";

type Options = Record<string, number>;

/** Along a path the engine chooses the penalties. A grid runs from the simplest model up. */
export interface Space {
  along: string;
  across?: string;
  grid?: Options[];
  isOfFormula?: boolean;
}

const MOST_DEGREE = 10;

const rounded = (value: number): number => Number(value.toPrecision(3));

function gridOf(along: string, values: number[], across?: string, others = [0]): Space {
  const grid = values.flatMap((value) =>
    others.map((other) => ({ [along]: rounded(value), ...(across && { [across]: other }) })),
  );
  return { along, across, grid };
}

export function spaceOf(bench: Bench, posed: Posed, candidate: Candidate): Space | undefined {
  const { outline, model } = posed;
  const search = candidate.tuning?.search;
  if (!search || !searchesOf(bench.engine, model, outline).includes(search)) return undefined;
  const named = (column: string) => bench.overview.columns.find(({ name }) => name === column);
  if (search === "l1" || (model.kind === "ridge" && search === "lambda")) return { along: search };
  if (search === "lambda") return gridOf(search, logspace([1000, 0.001], 13));
  if (search === "degree") {
    const column = named(variablesOf(outline).find(isPolynomial)?.columns[0] ?? "");
    // A fold may lack some of the values.
    const distinct = Math.min(column?.levels?.length ?? Infinity, posed.rows.length / 2);
    const most = Math.max(1, Math.min(MOST_DEGREE, Math.floor(0.7 * distinct)));
    const degrees = Array.from({ length: most }, (_, k) => k + 1);
    return { ...gridOf(search, degrees), isOfFormula: true };
  }
  if (search === "bandwidth") {
    const spans = inputsOf(outline).map((name) => named(name)?.numbers ?? { min: 0, max: 1 });
    const unit = model.standardize
      ? 1
      : Math.max(0, ...spans.map(({ min, max }) => max - min)) / 4 || 1;
    return gridOf("tau", logspace([4 * unit, unit / 32], 15));
  }
  const costs = logspace([0.01, 100], 9);
  if (model.kernel === "rbf") return gridOf("C", costs, "gamma", [0.001, 0.01, 0.1, 1]);
  return model.kernel === "poly" ? gridOf("C", costs, "degree", [1, 2, 3]) : gridOf("C", costs);
}

/** The part of a request to cross-validate that names the models to try. */
export function triedIn({ grid, isOfFormula }: Space, { outline }: Posed) {
  if (!grid) return { penalties: "auto" as const };
  const formulaOf = ({ degree }: Options) => ({ formula: printed(withDegree(outline, degree)) });
  return { grid: isOfFormula ? grid.map(formulaOf) : grid };
}

/** The engine reports a degree as the formula that has it. */
export function optionsIn(changes: Changes, space: Space, { outline }: Posed): Options {
  const isIt = ({ degree }: Options): boolean =>
    printed(withDegree(outline, degree)) === changes.formula;
  return ((space.isOfFormula && space.grid?.find(isIt)) || changes) as Options;
}

export function withChoice(posed: Posed, { isOfFormula }: Space, options: Options): Posed {
  return isOfFormula
    ? { ...posed, outline: withDegree(posed.outline, options.degree) }
    : { ...posed, model: { ...posed.model, ...options } as Posed["model"] };
}

export function foldsOf({ validation }: Setup, rows: number): ValidationRequest["folds"] {
  if (validation === "loo") return "loo";
  if (validation === "holdout") return { holdout: 0.2 };
  return Math.min(rows, validation === "folds" ? 5 : 10);
}

/** A search always cross-validates, even where the score comes from one held-out part or none. */
export function searchFolds(setup: Setup, rows: number) {
  const isFolded = setup.validation !== "holdout" && setup.validation !== "none";
  const folds = foldsOf(isFolded ? setup : { ...setup, validation: "folds" }, rows);
  return folds === "loo" ? { folds } : { folds, seed: setup.seed };
}

export function* crossValidate(bench: Bench, request: ValidationRequest): Steps<Validation> {
  const folds = bench.engine.crossValidation(request);
  return yield* mapped(folds, ({ done, total }) => done / total);
}

function pathOf(bench: Bench, posed: Posed, penalties: number[]): Search["path"] {
  const { terms, coefficients } = bench.engine.path({
    ...requestOf(bench, posed),
    penalties,
  } as PathRequest);
  const from = Number(posed.outline.intercept);
  return { terms: terms.slice(from), coefficients: coefficients.map((row) => row.slice(from)) };
}

export function* tune(
  bench: Bench,
  posed: Posed,
  setup: Setup,
  candidate: Candidate,
): Steps<{ posed: Posed; search: Search } | undefined> {
  const space = spaceOf(bench, posed, candidate);
  if (!space) return undefined;
  const { along, across, grid } = space;
  const request = { ...requestOf(bench, posed), ...triedIn(space, posed) };
  const found = yield* crossValidate(bench, {
    ...request,
    ...searchFolds(setup, posed.rows.length),
  });
  const { measure, best, withinOneError } = found;
  const trials = found.candidates.map(({ options, loss, standardError, status }) => ({
    ...{ loss, standardError, status },
    options: optionsIn(options, space, posed),
  }));
  const chosen = candidate.tuning?.rule === "one-se" ? withinOneError : best;
  const penalties = trials.map(({ options }) => options[along]);
  const path = grid ? undefined : pathOf(bench, posed, penalties);
  return {
    posed: withChoice(posed, space, trials[chosen].options),
    search: { measure, along, across, trials, best, withinOneError, chosen, path },
  };
}
