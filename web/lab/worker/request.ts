// From a candidate to what the engine takes.
import { LinlabError } from "../../api/error.ts";
import type { Columns, Engine, Model as EngineModel, Label } from "../../api/index.ts";
import { engineModel, isClassifier } from "../model-options.ts";
import { formOf, inputsOf, type Outline, outlineOf, printed, variablesOf } from "../terms.ts";
import type { Candidate, Model } from "../work.ts";
import { heldRows, type Loaded } from "./table.ts";

export interface Bench extends Loaded {
  engine: Engine;
}

/** A model on some rows of the table. It holds no cells, so it is cheap to keep. */
export interface Posed {
  outline: Outline;
  model: Model;
  baselines: [string, Label][];
  rows: number[];
}

export interface Request {
  columns: Columns;
  formula: string;
  model: EngineModel;
}

const MOST_LOCAL_ROWS = 20_000;
const MOST_NUMERIC_CLASSES = 20;

/** Refuses what the engine would take, but only after a long wait for nothing. */
function requireSuitable(bench: Bench, { target, model }: Candidate, rows: number[]): void {
  if (["lwr", "nadaraya-watson"].includes(model.kind) && rows.length > MOST_LOCAL_ROWS) {
    throw new LinlabError("too-large", "the lab fits local models to at most 20,000 rows");
  }
  const { numbers, levels } = bench.overview.columns.find(({ name }) => name === target) ?? {};
  const isMeasured =
    numbers?.isWhole === false && (levels?.length ?? Infinity) > MOST_NUMERIC_CLASSES;
  if (isMeasured && model.kind !== "glm" && isClassifier(bench.engine, model)) {
    const reason = "it is a measured number, not a class";
    throw new LinlabError("invalid-target", reason, { column: target });
  }
}

/** The two values that the target has on these rows, the positive one last. */
function twoClasses({ columns }: Bench, { target, positive }: Candidate, rows: number[]) {
  const values = new Set<Label>();
  for (let i = 0; i < rows.length && values.size < 3; i++) {
    const cell = columns[target][rows[i]];
    if (cell !== null && !Number.isNaN(cell)) values.add(cell);
  }
  const classes = [...values].sort((a, b) => (a < b ? -1 : 1));
  const isShare = (value: Label): boolean => typeof value === "number" && value > 0 && value < 1;
  if (classes.length !== 2 || classes.some(isShare)) return undefined;
  return classes[0] === positive ? classes.reverse() : classes;
}

export function pose(bench: Bench, candidate: Candidate, rows: number[]): Posed {
  const { engine, columns } = bench;
  const outline = outlineOf(engine, candidate.formula, Object.keys(columns));
  requireSuitable(bench, candidate, rows);
  const model = engineModel(engine, candidate);
  const { response } = outline;
  const isLabel =
    response.baseline === null && ["plain", "factor"].includes(formOf(response) ?? "");
  const classes =
    isLabel && isClassifier(engine, candidate.model) && twoClasses(bench, candidate, rows);
  // A baseline waits while its column is no category of the model, or its level is filtered out.
  const isInUse = ([column, level]: [string, Label]): boolean => {
    const own = variablesOf(outline).filter((variable) => variable.columns[0] === column);
    const isCategory = own.some((it) => formOf(it) === "factor" || typeof level === "string");
    return isCategory && rows.some((row) => columns[column][row] === level);
  };
  const baselines = (candidate.baselines ?? []).filter(isInUse);
  return { outline, model: classes ? { classes, ...model } : model, baselines, rows };
}

export function columnsOf({ outline, model }: Posed): string[] {
  const roles = [model.weights, model.offset].filter((name) => typeof name === "string");
  return [...new Set([...outline.response.columns, ...inputsOf(outline), ...roles])];
}

export function requestOf(bench: Bench, posed: Posed): Request {
  const { outline, model, baselines, rows } = posed;
  const chosen = baselines.length > 0 && { baselines: Object.fromEntries(baselines) };
  return {
    columns: heldRows(bench, rows),
    formula: printed(outline),
    model: { ...model, ...chosen } as EngineModel,
  };
}
