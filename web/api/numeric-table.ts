import { commonLength, type Inspected, inspect, requireNumbers } from "./columns.ts";
import type { Columns, Label, Note, Numbers } from "./data.ts";
import { classesOf, encode, learnEncoding, positions, termsOf } from "./encoding.ts";
import { LinlabError, requireObject, requireOption } from "./error.ts";
import { MOST_CELLS, MOST_COLUMNS } from "./limits.ts";
import type { Levels } from "./rules.ts";

/** The complete rows of a table, as numbers: what the C++ reads. */
export interface NumericTable {
  rows: number;
  features: Numbers[];
  target?: Numbers;
  weights?: Numbers;
  offset?: Numbers;
  classCount?: number;
  /** The column that plays each role. */
  names: Record<string, string>;
  /** The original position of each row, if any was left out. */
  kept?: number[];
  originalRows: number;
  terms: string[];
  encoding: Levels[];
  classes: readonly Label[] | null;
  notes: Note[];
}

export interface TableRequest {
  columns: Columns;
  features: readonly string[];
  target?: string;
  weights?: string | null;
  offset?: string | null;
  intercept?: boolean;
  /** Whether the target holds classes: always, or only if it is text or `classes` are given. */
  labelled?: "always" | "if-text";
  classes?: readonly Label[] | null;
  /** That of an earlier fit; otherwise it is learnt from this table. */
  encoding?: Levels[];
}

const ROLES = ["target", "weights", "offset"] as const;

/** Removes, from each column, the rows where any of them has a missing value. */
function dropIncomplete(used: Inspected[], rows: number): Pick<NumericTable, "kept" | "notes"> {
  const incomplete = used.filter(({ missing }) => missing.length > 0);
  if (incomplete.length === 0) return { notes: [] };
  const isDropped = new Uint8Array(rows);
  for (const { missing } of incomplete) for (const row of missing) isDropped[row] = 1;
  const all = Array.from(isDropped.keys());
  const kept = all.filter((row) => !isDropped[row]);
  for (const column of used) column.cells = kept.map((row) => column.cells[row]);
  const note: Note = {
    code: "rows-dropped",
    columns: incomplete.map(({ name }) => name),
    rows: all.filter((row) => isDropped[row]),
  };
  return { kept, notes: [note] };
}

function requireSize(rows: number, columns: number): void {
  if (columns <= MOST_COLUMNS && rows * columns <= MOST_CELLS) return;
  const reason =
    `${rows} rows by ${columns} columns, counting indicators, is past the limit of ` +
    "2,000 columns and 20 million cells";
  throw new LinlabError("too-large", reason, { option: "features" });
}

function setTarget(table: NumericTable, target: Inspected, request: TableRequest): void {
  const isLabelled =
    request.labelled === "always" ||
    (request.labelled === "if-text" && (target.firstText >= 0 || Boolean(request.classes)));
  if (!isLabelled) {
    requireNumbers(target, "invalid-target");
    return;
  }
  table.classes = classesOf(target.cells, request.classes);
  table.classCount = table.classes.length;
  const labels = positions(target, table.classes, "invalid-target", table.kept);
  table.target = labels;
  const present = new Set(labels);
  const empty = table.classes.find((_, k) => !present.has(k));
  if (empty !== undefined && present.size > 1) {
    const reason = `the class ${JSON.stringify(empty)} has no rows`;
    throw new LinlabError("empty-class", reason, { column: target.name });
  }
}

export function numericTable(request: TableRequest): NumericTable {
  const { columns } = request;
  requireObject(columns, "columns");
  requireOption(Array.isArray(request.features), "features", "it must be a list of column names");
  const features = request.features.map((name) => inspect(columns, name, "features"));
  const others = ROLES.flatMap((role) => {
    const name = request[role];
    return name === undefined || name === null ? [] : { role, ...inspect(columns, name, role) };
  });
  const used = [...others, ...features];
  const originalRows =
    used.length > 0 ? commonLength(used) : (Object.values(columns)[0]?.length ?? 0);
  const { kept, notes } = dropIncomplete(used, originalRows);
  const rows = kept?.length ?? originalRows;
  if (rows === 0 && !request.encoding) {
    const reason = kept ? "every row has a missing value" : "there are no rows";
    throw new LinlabError("no-rows", reason, { column: notes[0]?.columns[0] });
  }

  const encoding = request.encoding ?? learnEncoding(features, request.intercept !== false);
  const terms = termsOf(request.features, encoding);
  requireSize(rows, terms.length);
  const table: NumericTable = {
    rows,
    features: features.flatMap((column) => encode(column, encoding, kept)),
    names: {},
    kept,
    originalRows,
    terms,
    encoding,
    classes: null,
    notes,
  };
  for (const column of others) {
    table.names[column.role] = column.name;
    table[column.role] = column.cells as Numbers;
    if (column.role === "target") setTarget(table, column, request);
    else requireNumbers(column, "invalid-feature");
  }
  return table;
}

/** Splits a request into its table and its options. Samples also carry `truth` and `scaling`. */
export function splitDataset(request: object): [TableRequest, Record<string, unknown>] {
  requireObject(request, "data");
  const { columns, target, features, truth, scaling, ...options } = request as TableRequest &
    Record<string, unknown>;
  requireOption(typeof target === "string", "target", "it must name a column");
  return [{ columns, target, features }, options];
}
