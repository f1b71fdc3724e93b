import { LinlabError } from "../../api/error.ts";
import type { Columns, Dataset, Engine, Label, Note, Status } from "../../api/index.ts";
import { CLASSIFIERS } from "../../api/kinds.ts";
import type { Point } from "../../marks/index.ts";
import { type Candidate, type Plan, type Problem, problemOf, usedColumns } from "../work.ts";
import { type Coefficients, coefficientsOf } from "./coefficients.ts";
import { type Pictures, picturesOf } from "./pictures.ts";
import { completeRows, pick } from "./rows.ts";
import { type AnyFit, train } from "./training.ts";
import { classesOf, type Scored, score, validate } from "./validation.ts";

const MOST_LOCAL_ROWS = 20_000;
const MOST_NUMERIC_CLASSES = 20;

/** All that the page shows of one candidate. It is small, however large the table. */
export interface Analysis {
  status: Status;
  notes: Note[];
  iterations: number;
  conditionNumber: number | null;
  rows: number;
  dropped: number;
  classes: readonly Label[] | null;
  /** Accuracy for classes, and otherwise the root mean squared error. */
  trainingScore: number | null;
  heldOutScore: number | null;
  /** Why there is no held-out score, though one was asked for. */
  validationProblem?: Problem;
  /** The fit's own figures, such as its deviance. */
  statistics: [string, number][];
  coefficients: Coefficients | null;
  progress?: Point[];
  pictures: Pictures;
}

const STATISTICS = [
  "rSquared",
  "residualSd",
  "rss",
  "deviance",
  "nullDeviance",
  "dispersion",
  "scale",
  "objective",
  "margin",
  "mistakes",
];

function overall(
  engine: Engine,
  { predicted, actual }: Scored,
  hasClasses: boolean,
): number | null {
  if (actual.length === 0 || !predicted.every(Number.isFinite)) return null;
  const { accuracy, meanSquaredError } = engine.compare(predicted, actual);
  return hasClasses ? accuracy : Math.sqrt(meanSquaredError);
}

/** Refuses what the engine would take, but only after a long wait for nothing. */
function requireSuitable({ model: { kind } }: Candidate, { columns, target }: Dataset): void {
  const targets = (columns[target] ?? []) as Label[];
  if (["lwr", "nadaraya-watson"].includes(kind) && targets.length > MOST_LOCAL_ROWS) {
    throw new LinlabError("too-large", "the lab fits local models to at most 20,000 rows");
  }
  const isMeasured = targets.some((y) => typeof y === "number" && !Number.isInteger(y));
  if (CLASSIFIERS.includes(kind) && isMeasured && new Set(targets).size > MOST_NUMERIC_CLASSES) {
    throw new LinlabError("invalid-target", "it is a measured number, not a class", {
      column: target,
    });
  }
}

/** The engine counts the complete rows that it was given, and the reader those of the table. */
function namingTableRows<T>(rows: number[], work: () => T): T {
  try {
    return work();
  } catch (error) {
    const problem = problemOf(error);
    if (problem.row === undefined) throw error;
    const row = rows[problem.row - 1] + 1;
    throw {
      ...problem,
      row,
      message: problem.message.replace(/\brow \d+:/, `row ${row}:`),
      isOfTable: true,
    };
  }
}

/** Fits on every complete row, then again for validation. It yields before each fit. */
export function* analyse(
  engine: Engine,
  columns: Columns,
  plan: Plan,
  candidate: Candidate,
): Generator<void, { fit: AnyFit; analysis: Analysis }> {
  const { target } = plan;
  const names = usedColumns(target, candidate);
  const rows = completeRows(columns, names);
  const data = { columns: pick(columns, names, rows), target, features: candidate.features };
  requireSuitable(candidate, data);
  yield;
  const { fit, progress } = namingTableRows(rows, () => train(engine, data, candidate));
  const classes = classesOf(fit, candidate, data.columns[target]);
  const own = score(engine, fit, data.columns, target, classes);

  let heldOut: Scored | undefined;
  let validationProblem: Problem | undefined;
  try {
    if (plan.validation !== "none")
      heldOut = yield* validate(engine, { plan, candidate, columns, rows, classes });
  } catch (error) {
    validationProblem = problemOf(error);
  }
  const { status, notes, iterations, conditionNumber } = fit;
  const isExact = !progress || candidate.model.kind === "perceptron";
  const figures = Object.entries(fit).filter(
    ([name, value]) => isExact && STATISTICS.includes(name) && typeof value === "number",
  );
  const analysis: Analysis = {
    ...{ status, notes, iterations, conditionNumber, classes, progress, validationProblem },
    rows: rows.length,
    dropped: columns[target].length - rows.length,
    trainingScore: overall(engine, own, classes !== null),
    heldOutScore: heldOut ? overall(engine, heldOut, classes !== null) : null,
    statistics: figures as [string, number][],
    coefficients: coefficientsOf(engine, fit, data, candidate),
    pictures:
      status === "diverged"
        ? {}
        : picturesOf(engine, fit, data, classes, own, heldOut?.actual.length ? heldOut : own),
  };
  return { fit, analysis };
}
