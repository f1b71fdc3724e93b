// What both scripts need to know of an analysis, with the rows that they read.
import type { Label } from "../../api/index.ts";
import { applicable, optionsOf } from "../model-options.ts";
import type { Problem } from "../problem.ts";
import { type Comparison, isUnfinished, type Measure } from "../results.ts";
import { isPolynomial, type Variable, variablesOf } from "../terms.ts";
import { defaultThreshold } from "../threshold.ts";
import type { Model, Plan, Setup } from "../work.ts";
import { type Entrant, splitOf } from "../worker/comparison.ts";
import type { SheetColumn } from "../worker/csv.ts";
import { type Fitted, isClassical } from "../worker/fitting.ts";
import { type Predicted, predict } from "../worker/outcomes.ts";
import { typedRow } from "../worker/predictions.ts";
import { type Bench, columnsOf, requestOf } from "../worker/request.ts";
import { searchFolds } from "../worker/tuning.ts";
import { type Dialect, literals, namer, speller, translated } from "./naming.ts";

/** An expression, in either language. */
export type Arithmetic = (to: Dialect) => string;

/** A category is a column of its own, with its levels in the order of the page. */
export interface Category {
  name: string;
  source: Arithmetic;
  levels: Label[];
}

export interface Factor {
  category?: Category;
  source: Arithmetic;
  /** Whether the category has a column for its first level too. */
  isFull?: boolean;
  polynomial?: { degree: number | "degree"; isRaw: boolean };
}

export interface Formula {
  response: Factor;
  terms: Factor[][];
  offsets: Arithmetic[];
  intercept: boolean;
}

/** A number, or the name of the argument that a search varies. */
export type Options = Record<string, string | number | boolean>;

export interface Recipe {
  sheet: SheetColumn[];
  textColumns: string[];
  renamed: [name: string, original: string][];
  categories: Category[];
  formula: Formula;
  weights?: string;
  termNames: string[];
  classCount: number;
  model: Options;
  /** Whether R's lm or glm gives it as it stands. */
  isClassical: boolean;
  /** Whether the page's coefficients are short of an optimum, which the scripts look for. */
  isUnfinished: boolean;
  outcome: Predicted["kind"];
  threshold: number;
  /** The values that were chosen, all that were tried, and the choice made inside each fold. */
  search?: {
    chosen: Record<string, number>;
    tried: Record<string, number>[];
    measure: Measure;
    byFold: Record<string, number>[];
  };
  isValidated: boolean;
  tests: { name: string; smaller: Formula; larger: Formula }[];
  typed: [string, Label][];
}

export interface Subject {
  setup: Setup;
  entries: (Entrant | Problem)[];
  selected: number;
  typed: Plan["typed"];
  comparison: Comparison;
}

/** The names, levels and formulas of one pair of scripts. */
class Vocabulary {
  readonly names = new Map<string, string>();
  readonly categories = new Map<string, Category>();
  readonly spell = speller();
  private readonly fresh = namer();

  readonly nameOf = (column: string): string => {
    if (!this.names.has(column)) this.names.set(column, this.fresh(column));
    return this.names.get(column) as string;
  };

  formulaOf({ outline, fit, search }: Fitted): Formula {
    const isSearched = search?.along === "degree" && !search.across;
    const searched = isSearched ? variablesOf(outline).find(isPolynomial) : undefined;
    const factorOf = (variable: Variable, term: Variable[]): Factor => {
      const { name, kind, degree = 1 } = variable;
      const source = this.sourceOf(variable);
      const levels = fit.encoding?.find(({ feature }) => feature === name)?.levels;
      if (isPolynomial(variable)) {
        const isVaried = name === searched?.name;
        return {
          source,
          polynomial: { degree: isVaried ? "degree" : degree, isRaw: kind === "powers" },
        };
      }
      if (!levels) return { source };
      const isFull = fit.parts.some(
        (parts) =>
          parts.length === term.length &&
          parts.every((part) => term.some((other) => other.name === part.variable)) &&
          parts.some((part) => part.variable === name && part.level === levels[0]),
      );
      return { source, isFull, category: this.categoryOf(variable, levels) };
    };
    const terms = outline.terms.map((term) => term.map((variable) => factorOf(variable, term)));
    const { response } = outline;
    const category = fit.classes ? this.categoryOf(response, fit.classes) : undefined;
    return {
      response: { source: this.sourceOf(response), category },
      // R refuses a category of one level. It has no column to give.
      terms: terms.filter((term) => term.every(({ category }) => category?.levels.length !== 1)),
      offsets: outline.offsets.map((offset) => this.sourceOf(offset)),
      intercept: outline.intercept,
    };
  }

  private sourceOf({ source = "" }: Variable): Arithmetic {
    return (to) => translated(source, this.nameOf, to);
  }

  private categoryOf(variable: Variable, levels: readonly Label[]): Category {
    const [column] = variable.columns;
    const isText = typeof levels[0] === "string";
    const known = this.categories.get(variable.name);
    const category = known ?? {
      name: isText ? this.nameOf(column) : this.fresh(`${this.nameOf(column)}_level`),
      source: this.sourceOf(variable),
      levels: [],
    };
    category.levels = [...new Set([...category.levels, ...levels.map(this.spell)])];
    this.categories.set(variable.name, category);
    return category;
  }
}

/** The model with its defaults. For a plain optimizer, the model whose optimum it seeks. */
function optionsFor({ engine }: Bench, { candidate, fitted }: Entrant): Options {
  const { fit, search } = fitted;
  const exact: Model =
    fit.model.kind === "descent" ? applicable(engine, candidate.model) : fit.model;
  const defaults = optionsOf(engine, exact).map((option) => [option.name, option.default]);
  const varied = Object.keys(search?.trials[0].options ?? {}).map((name) => [name, name]);
  return { ...Object.fromEntries(defaults), ...exact, ...Object.fromEntries(varied) };
}

function foldColumns(bench: Bench, { setup, entries }: Subject, fitted: Fitted): SheetColumn[] {
  const { rows, search } = fitted;
  const split = splitOf(
    bench,
    setup,
    entries.filter((entry) => "fitted" in entry),
  );
  const folds = new Map(split.rows.map((row, i) => [row, split.folds?.[i] ?? -1]));
  const foldOf = (row: number): number | null =>
    (folds.get(row) ?? -1) < 0 ? null : (folds.get(row) ?? null);
  const columns = [
    { name: "row", cells: rows.map((row) => row + 1) },
    { name: "shared", cells: rows.map((row) => Number(folds.has(row))) },
    { name: "fold", cells: rows.map(foldOf) },
  ];
  if (!search) return columns;
  const request = { ...requestOf(bench, fitted), ...searchFolds(setup, rows.length) };
  return [...columns, { name: "search_fold", cells: bench.engine.folds(request) }];
}

export function recipeOf(bench: Bench, subject: Subject): Recipe {
  const { entries, selected, comparison } = subject;
  const entrant = entries[selected];
  if (!("fitted" in entrant)) throw entrant;
  const { candidate, fitted } = entrant;
  const { fit, rows, search } = fitted;
  const fittedAt = (position: number): Fitted => (entries[position] as Entrant).fitted;
  const pairs = comparison.tests.filter(({ smaller, larger }) =>
    [smaller, larger].includes(selected),
  );
  const involved = [
    fitted,
    ...pairs.flatMap(({ smaller, larger }) => [smaller, larger].map(fittedAt)),
  ];

  const words = new Vocabulary();
  const used = [...new Set(involved.flatMap(columnsOf))];
  const cellOf = (cell: Label | null): Label | null => (cell === null ? null : words.spell(cell));
  const sheet = used.map((column) => ({
    name: words.nameOf(column),
    cells: rows.map((row) => cellOf(bench.columns[column][row])),
  }));
  const formula = words.formulaOf(fitted);
  const tests = pairs.map(({ smaller, larger }) => ({
    name: `${smaller + 1} within ${larger + 1}`,
    smaller: words.formulaOf(fittedAt(smaller)),
    larger: words.formulaOf(fittedAt(larger)),
  }));
  const standing = comparison.standings[selected];
  const { kind: outcome } = predict(
    bench.engine,
    fit,
    requestOf(bench, { ...fitted, rows: rows.slice(0, 1) }).columns,
  );
  const { weights } = fit.model;
  const typed = subject.typed.length > 0 ? typedRow(bench, fitted, subject.typed) : [];
  const isKnown = ([column, value]: [string, Label]): boolean =>
    fit.encoding?.find(({ feature }) => feature === column)?.levels.includes(value) ?? true;
  return {
    sheet: [...foldColumns(bench, subject, fitted), ...sheet],
    textColumns: used
      .filter((name) => !(bench.columns[name] instanceof Float64Array))
      .map(words.nameOf),
    renamed: [...words.names]
      .filter(([old, name]) => old !== name)
      .map(([old, name]) => [name, old]),
    categories: [...words.categories.values()],
    ...{ formula, tests, outcome },
    weights: typeof weights === "string" ? words.nameOf(weights) : undefined,
    termNames: fit.scaling && !formula.intercept ? ["(intercept)", ...fit.terms] : fit.terms,
    classCount: fit.classes?.length ?? 0,
    model: optionsFor(bench, entrant),
    isClassical:
      isClassical(fit) && fit.model.solver !== "svd" && (formula.intercept || !fit.scaling),
    isUnfinished: isUnfinished(fit),
    threshold: candidate.threshold ?? defaultThreshold(outcome === "probability"),
    search: search && {
      chosen: search.trials[search.chosen].options,
      tried: search.trials.map(({ options }) => options),
      measure: search.measure,
      byFold: ("choices" in standing && standing.choices) || [],
    },
    isValidated: "heldOut" in standing && standing.heldOut !== undefined,
    typed: typed.every(isKnown)
      ? typed.map(([column, value]) => [words.nameOf(column), words.spell(value)])
      : [],
  };
}

export function preambleOf({ renamed, isUnfinished }: Recipe): string {
  const lines = [
    "Repeats an analysis of the linlab lab. data.csv, beside this script, holds the rows that the",
    "model used: `row` is each one's number on the page, `shared` marks those that every compared",
    "model could use, and `fold` is where it was held out.",
    ...(isUnfinished
      ? ["The page's fit is not at an optimum. This script looks for one, so its numbers differ."]
      : []),
    ...renamed.map(([name, original]) => `${name} is the column ${literals([original])}.`),
  ];
  return lines.map((line) => `# ${line}`).join("\n");
}

/** The parts of a script that are present, a blank line apart. */
export function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function indented(code: string, indent: string): string {
  return code.replace(/^(?=.)/gm, indent);
}

export function hasKnownDispersion({ family, dispersion }: Options): boolean {
  return (family === "binomial" || family === "poisson") && dispersion !== "estimated";
}
