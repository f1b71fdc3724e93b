import type { Columns, Label, Note, Table } from "../../api/index.ts";
import type { Unit } from "../cells.ts";
import { attempt, problemOf } from "../problem.ts";
import type { Predictions } from "../results.ts";
import type { Reading, Source } from "../work.ts";
import { csvOf, rowsOf, type SheetColumn } from "./csv.ts";
import { type Input, inputsOfFit } from "./effects.ts";
import { type Fitted, isClassical } from "./fitting.ts";
import { decided, predictedOf } from "./outcomes.ts";
import { unitOf } from "./overview.ts";
import type { Bench } from "./request.ts";
import { read } from "./table.ts";

/** Why a row's prediction is blank or doubtful, as the column `remark` says it. */
const REMARKS: Record<string, string> = {
  "rows-dropped": "missing value",
  "unseen-level": "category not in the fitted rows",
  "not-estimable": "not determined by the fitted rows",
  "mean-out-of-range": "impossible for this family",
  undefined: "a term is undefined here",
  outside: "outside the range of the fitted rows",
};

type Remark = Omit<Note, "code"> & { code: string };

function rowsOutside(inputs: Input[], columns: Columns): Remark {
  const measured = inputs.filter(({ levels }) => !levels);
  const size = Object.values(columns)[0].length;
  const isOutside = (row: number): boolean =>
    measured.some(({ name, range: [low, high] }) => {
      const cell = columns[name][row];
      return typeof cell === "number" && (cell < low || cell > high);
    });
  const rows = Array.from({ length: size }, (_, row) => row).filter(isOutside);
  return { code: "outside", columns: [], rows };
}

const MOST_UNDEFINED = 200;

/** Rows where a term is undefined, as log(0) is, are made missing. A filter may have kept them out. */
function definedRows(bench: Bench, { fit }: Fitted, given: Columns) {
  const columns = { ...given };
  const rows: number[] = [];
  const [blanked] = fit.features;
  for (;;) {
    try {
      return { columns, rows, made: bench.engine.predict(fit, columns, { unseen: "skip" }) };
    } catch (error) {
      const problem = problemOf(error);
      const { code, row } = problem;
      if (code !== "not-finite" || !row || rows.length === MOST_UNDEFINED) {
        throw { ...problem, position: undefined, isOfTable: true };
      }
      rows.push(row - 1);
      columns[blanked] = Array.from(columns[blanked] as Label[], (cell, i) =>
        i === row - 1 ? null : cell,
      );
    }
  }
}

function addedColumns(bench: Bench, fitted: Fitted, given: Columns, threshold?: number) {
  const { fit } = fitted;
  const { classes } = fit;
  const { columns, rows, made } = definedRows(bench, fitted, given);
  const values = decided(predictedOf(made, classes), threshold);
  const cells = classes ? Array.from(values, (k) => classes[k] ?? null) : values;
  const added: SheetColumn[] = [{ name: "prediction", cells }];
  const { response } = fitted.outline;
  if (!classes && response.name !== response.columns[0]) {
    added.push({ name: "prediction_of", cells: Array.from(values, () => response.name) });
  }
  const { probabilities, scores } = made;
  if (classes && probabilities) {
    for (const [k, label] of classes.entries()) {
      added.push({ name: `P(${label})`, cells: probabilities.map((row) => row?.[k] ?? null) });
    }
  } else if (classes && scores.some((score) => typeof score === "number")) {
    added.push({ name: "score", cells: scores as number[] });
  }
  // The engine refuses an interval that the model does not have.
  for (const interval of isClassical(fit) ? (["mean", "observation"] as const) : []) {
    const bounds = attempt(() =>
      bench.engine.predict(fit, columns, { interval, unseen: "skip" }),
    ).value;
    if (!bounds?.lower?.some((bound) => bound !== null)) continue;
    added.push({ name: `${interval}_lower`, cells: bounds.lower });
    added.push({ name: `${interval}_upper`, cells: bounds.upper ?? [] });
  }
  const remarks: Remark[] = [...made.notes, { code: "undefined", columns: [], rows }];
  return { added, remarks };
}

/** The given columns, then the prediction, its probabilities or score, its intervals and a remark. */
export function predictionsFor(
  bench: Bench,
  fitted: Fitted,
  given: SheetColumn[],
  threshold?: number,
): Predictions {
  const columns = Object.fromEntries(given.map(({ name, cells }) => [name, cells])) as Columns;
  const { added, remarks } = addedColumns(bench, fitted, columns, threshold);
  const reasons = new Array<string | null>(given[0].cells.length).fill(null);
  const outside = rowsOutside(inputsOfFit(bench, fitted), columns);
  for (const { code, rows = [] } of [outside, ...remarks])
    for (const row of rows) reasons[row] = code;
  const counts = Object.keys(REMARKS)
    .map((code): [string, number] => [code, reasons.filter((reason) => reason === code).length])
    .filter(([, count]) => count > 0);
  const remark = { name: "remark", cells: reasons.map((code) => code && REMARKS[code]) };
  const sheet = [...given, ...added, ...(counts.length > 0 ? [remark] : [])];
  return {
    head: sheet.map(({ name }) => name),
    first: rowsOf(sheet, 0, 20),
    given: given.length,
    remarks: counts,
    csv: csvOf(sheet),
  };
}

export function ownRows({ columns, overview }: Bench): SheetColumn[] {
  return overview.columns.map(({ name, unit }) => ({ name, unit, cells: columns[name] }));
}

/** The typed values, and a typical one for each column that has none. */
export function typedRow(
  bench: Bench,
  fitted: Fitted,
  typed: [string, Label][],
): [string, Label][] {
  const known = new Map(typed);
  const inputs = inputsOfFit(bench, fitted);
  return inputs.map(({ name, typical }) => [name, known.get(name) ?? typical]);
}

const TYPES: Record<Unit, "date" | undefined> = {
  date: "date",
  "date-time": "date",
  time: undefined,
};

/** A second file, whose columns are read as the table's were and take its spelling of each level. */
export async function newRows(
  bench: Bench,
  fitted: Fitted,
  source: Source,
): Promise<SheetColumn[]> {
  const inputs = inputsOfFit(bench, fitted);
  const wanted = bench.overview.columns.filter(({ name }) => inputs.some((it) => it.name === name));
  const types = wanted.flatMap(({ name, type, unit }): Reading["types"] => {
    const forced = type === "text" ? type : unit && TYPES[unit];
    return forced ? [[name, forced]] : [];
  });
  const reading = {
    letterCase: "keep" as const,
    ...source.reading,
    types: [...types, ...source.reading.types],
  };
  const table: Table = await read({ ...source, reading });
  return Object.entries(table.columns).map(([name, cells]) => {
    const levels = inputs.find((input) => input.name === name)?.levels ?? [];
    const spellings = new Map<unknown, Label>([
      ...levels.map((level) => [String(level).toLowerCase(), level] as const),
      ...levels.map((level) => [level, level] as const),
    ]);
    const respelt = (cell: Label | null): Label | null =>
      typeof cell === "string"
        ? (spellings.get(cell) ?? spellings.get(cell.toLowerCase()) ?? cell)
        : cell;
    return { name, cells: cells.map(respelt), unit: unitOf(name, table.notes) };
  });
}
