import type { Column, Columns, Engine, Label, Table } from "../../api/index.ts";
import { readTable } from "../../api/tables/read-table.ts";
import { shownCell } from "../cells.ts";
import type { Filter, Setup, Source } from "../work.ts";
import { type Overview, overviewOf } from "./overview.ts";

/** A table that has been read. Its numbers are typed arrays, which the engine takes in one copy. */
export interface Loaded {
  columns: Columns;
  overview: Overview;
}

export function read({ reading, bytes }: Source): Promise<Table> {
  return readTable(bytes, { ...reading, types: Object.fromEntries(reading.types) });
}

function packed(cells: (Label | null)[]): Column {
  if (typeof cells.find((cell) => cell !== null) === "string") return cells;
  const numbers = new Float64Array(cells.length);
  for (let i = 0; i < cells.length; i++) numbers[i] = (cells[i] as number | null) ?? Number.NaN;
  return numbers;
}

export function loaded(engine: Engine, table: Table): Loaded {
  const entries = Object.entries(table.columns).map(([name, cells]) => [name, packed(cells)]);
  const columns = Object.fromEntries(entries);
  return { columns, overview: overviewOf(engine, columns, table.notes) };
}

const PASSES: Record<Filter["test"], (cell: Label, value: Label) => boolean> = {
  "=": (cell, value) => cell === value,
  "≠": (cell, value) => cell !== value,
  "<": (cell, value) => cell < value,
  "≤": (cell, value) => cell <= value,
  ">": (cell, value) => cell > value,
  "≥": (cell, value) => cell >= value,
};

/** A missing cell passes no filter, as in R's subset(). */
export function passes(columns: Columns, filters: Filter[], row: number): boolean {
  return filters.every(({ column, test, value }) => {
    const cell = shownCell(columns[column]?.[row]);
    return cell !== null && PASSES[test](cell, value);
  });
}

/** The rows that the reader has kept. */
export function keptRows({ columns, overview }: Loaded, { filters, leftOut }: Setup): number[] {
  const gone = new Set(leftOut);
  const rows = Array.from({ length: overview.rows }, (_, row) => row);
  return rows.filter((row) => !gone.has(row) && passes(columns, filters, row));
}

/** Some rows, in order, of the named columns. If they are all the rows, nothing is copied. */
export function pick(columns: Columns, names: string[], rows: number[]): Columns {
  function picked(cells: Column): Column {
    if (rows.length === cells.length) return cells;
    if (!(cells instanceof Float64Array)) return rows.map((row) => cells[row]);
    const numbers = new Float64Array(rows.length);
    for (let i = 0; i < rows.length; i++) numbers[i] = cells[rows[i]];
    return numbers;
  }
  const present = names.filter((name) => Object.hasOwn(columns, name));
  return Object.fromEntries(present.map((name) => [name, picked(columns[name])]));
}

/** The cells of a row, as the reader wrote them. */
export function shownRow({ columns, overview }: Loaded, row: number): (Label | null)[] {
  return overview.columns.map(({ name, unit }) => shownCell(columns[name][row], unit));
}

/** A row's name, from a column of identifiers or of text that differs on most rows. */
export function namerOf({ columns, overview }: Loaded): (row: number) => string {
  const naming =
    overview.columns.find(
      ({ type, levels }) => type === "text" && (levels?.length ?? Infinity) > overview.rows / 2,
    ) ?? overview.columns.find(({ isIdentifier }) => isIdentifier);
  return (row) => String((naming && shownCell(columns[naming.name][row])) ?? "");
}
