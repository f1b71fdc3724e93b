import { LinlabError } from "../error.ts";
import type { CellList } from "./cell-list.ts";
import { type Cell, type Decimal, isBlank, isMissingMark, parseNumber } from "./cells.ts";
import { arePlainNumbers, isAbsent, type Reading, readColumn } from "./column-kinds.ts";
import { likelyOrders } from "./date-order.ts";
import { type DateOrder, daysOf, type WrittenDate } from "./dates.ts";
import { spelledColumns } from "./grid.ts";
import { mergeLevels } from "./levels.ts";
import type { TableNote } from "./notes.ts";
import type { ColumnType, ReadOptions } from "./options.ts";
import type { Source } from "./rows.ts";

export interface Column<Cells = Cell[]> {
  name: string;
  /** Its index in the file's rows. */
  place: number;
  cells: Cells;
  type?: ColumnType;
  isRowNames: boolean;
}

export interface Context {
  source: Source;
  lines: number[];
  decimal: Decimal;
  options: ReadOptions;
  notes: TableNote[];
}

type Values = (number | string | null)[];

/** A column of plain numbers has NaN where one is missing, and any other has null. */
export type TypedColumn = Float64Array | Values;

function readingOf(column: Column, { source, decimal, options }: Context): Reading {
  const { cells, name, type, isRowNames } = column;
  const reading = readColumn(cells, name, decimal, type);
  if (type || reading.kind === "dates") return reading;
  if (isRowNames) return { kind: "identifiers" };
  // A column pasted in from elsewhere may have the other decimal mark throughout.
  if (reading.kind !== "text" || options.decimal || source.delimiter === ",") return reading;
  const other = readColumn(cells, name, decimal === "." ? "," : ".");
  return other.kind === "numbers" ? other : reading;
}

/** A few stray words must not turn a column of numbers or dates into categories. */
function completed(
  values: (number | undefined)[],
  kind: string,
  { name: column, place, cells, type }: Column,
  { source, lines, notes }: Context,
): Values {
  if (!values.includes(undefined)) return values as number[];
  const marks = new Set<string>();
  let line = 0;
  const result = values.map((value, i) => {
    if (value !== undefined || isBlank(cells[i])) return value ?? null;
    if (!type && !isAbsent(cells[i])) {
      const cell = source.spelledRow?.(lines[i]).cells[place] ?? cells[i];
      const reason = `"${cell}" is unlike the ${kind} of its column; correct it, skip the line, or give the column's type`;
      throw new LinlabError("mixed-column", reason, { column, row: lines[i] });
    }
    if (isMissingMark(cells[i])) {
      marks.add(String(cells[i]));
      line ||= lines[i];
    }
    return null;
  });
  if (marks.size > 0) notes.push({ code: "missing-marks", column, marks: [...marks], line });
  return result;
}

/** A column's own dates settle their order, or else those of the other columns do. */
function orderOf(
  dates: (WrittenDate | undefined)[],
  all: Reading[],
  column: Column,
  { options, lines }: Context,
): DateOrder {
  const own = likelyOrders(dates);
  if (options.dateOrder || own.length === 1) return options.dateOrder ?? own[0];
  const i = dates.findIndex(
    (date) => date && !date.order && own.some((one) => daysOf(date, one) !== daysOf(date, own[0])),
  );
  if (i < 0) return own[0];
  const settled = all.map((other) => ("dates" in other ? likelyOrders(other.dates) : []));
  const shared = new Set(settled.filter((orders) => orders.length === 1).flat());
  const [order] = shared;
  if (shared.size === 1 && own.includes(order)) return order;
  const reason = `the order of day, month and year in "${column.cells[i]}" is unclear; say "${own.join('" or "')}"`;
  const place = { option: "dateOrder", column: column.name, row: lines[i] };
  throw new LinlabError("ambiguous-date", reason, place);
}

function valuesOf(column: Column, reading: Reading, all: Reading[], context: Context): Values {
  const { name, cells } = column;
  const { lines, options, notes } = context;
  if ("dates" in reading) {
    const order = orderOf(reading.dates, all, column, context);
    const days = reading.dates.map((date) => date && daysOf(date, order));
    notes.push({ code: "dates", column: name, hasTime: days.some((day = 0) => day % 1 !== 0) });
    return completed(days, "dates", column, context);
  }
  if ("values" in reading) {
    if (reading.kind === "times") notes.push({ code: "times", column: name });
    if (reading.unit) notes.push({ code: "unit", column: name, unit: reading.unit });
    return completed(reading.values, reading.kind, column, context);
  }
  const areIdentifiers = reading.kind === "identifiers";
  const labels = cells.map((cell) =>
    isBlank(cell) || (areIdentifiers && isMissingMark(cell)) ? null : String(cell),
  );
  if (!areIdentifiers) return mergeLevels(labels, name, lines, options, notes);
  notes.push({ code: "identifiers", column: name });
  return labels;
}

/** Only its few cells of text are looked at. */
function plainNumbers(column: Column<CellList>, context: Context): Float64Array {
  const { numbers, texts, textRows } = column.cells;
  const values = completed(
    texts.map((text) => parseNumber(text, context.decimal)),
    "numbers",
    { ...column, cells: texts },
    { ...context, lines: textRows.map((row) => context.lines[row]) },
  );
  for (const [k, value] of values.entries()) numbers[textRows[k]] = Number(value ?? Number.NaN);
  noteMissing(column.name, values, context);
  return numbers;
}

function noteMissing(column: string, values: Values, { notes }: Context): void {
  const count = values.includes(null) ? values.filter((value) => value === null).length : 0;
  if (count > 0) notes.push({ code: "missing-cells", column, count });
}

/** Each column holds numbers or text. */
export function typedColumns(all: Column<CellList>[], context: Context): TypedColumn[] {
  const isPlain = ({ cells, name, type, isRowNames }: Column<CellList>): boolean =>
    !isRowNames && arePlainNumbers(cells, name, context.decimal, type);
  const others = all
    .filter((column) => !isPlain(column))
    .map((column) => ({ ...column, cells: column.cells.toArray() }));
  const readings = others.map((column) => readingOf(column, context));
  // In a column of text, what looked like a number keeps its spelling.
  const isText = (k: number): boolean => ["text", "identifiers"].includes(readings[k].kind);
  const respelled = others.filter(
    ({ cells }, k) => isText(k) && cells.some((cell) => typeof cell === "number"),
  );
  const places = respelled.map(({ place }) => place);
  const spelled = spelledColumns(context.source, context.lines, places);

  return all.map((listed) => {
    const k = others.findIndex(({ place }) => place === listed.place);
    if (k < 0) return plainNumbers(listed, context);
    const column = others[k];
    const cells = spelled[respelled.indexOf(column)] ?? column.cells;
    const values = valuesOf({ ...column, cells }, readings[k], readings, context);
    noteMissing(column.name, values, context);
    return values;
  });
}
