import { held } from "../../api/held.ts";
import type { Column, Columns, Engine, Label, ReadOptions, Table } from "../../api/index.ts";
import { readColumns, readTable } from "../../api/tables/read-table.ts";
import { shownCell } from "../cells.ts";
import type { Filter, Setup, Source } from "../work.ts";
import { type Overview, overviewOf } from "./overview.ts";

/** A table that has been read. It never changes, so the engine can hold it. */
export interface Loaded {
  columns: Columns;
  overview: Overview;
}

function optionsOf({ reading }: Source): ReadOptions {
  return { ...reading, types: Object.fromEntries(reading.types) };
}

export function read(source: Source): Promise<Table> {
  return readTable(source.bytes, optionsOf(source));
}

function packed(cells: Float64Array | (Label | null)[]): Column {
  if (cells instanceof Float64Array) return cells;
  if (typeof cells.find((cell) => cell !== null) === "string") return cells;
  const numbers = new Float64Array(cells.length);
  for (let i = 0; i < cells.length; i++) numbers[i] = (cells[i] as number | null) ?? Number.NaN;
  return numbers;
}

export function load(engine: Engine, source: Source): Loaded {
  const table = readColumns(source.bytes, optionsOf(source));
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
  const isWhole = gone.size === 0 && filters.length === 0;
  const rows: number[] = [];
  for (let row = 0; row < overview.rows; row++) {
    if (isWhole || (!gone.has(row) && passes(columns, filters, row))) rows.push(row);
  }
  return rows;
}

/** Some rows, in order, as the engine holds them. No cell is copied. */
export function heldRows({ columns, overview }: Loaded, rows: number[]): Columns {
  return held(columns, rows.length === overview.rows ? undefined : rows);
}

/** A column on some rows, in order. If they are all the rows, nothing is copied. */
export function pick(cells: Column, rows: number[]): Column {
  if (rows.length === cells.length) return cells;
  if (!(cells instanceof Float64Array)) return rows.map((row) => cells[row]);
  const numbers = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) numbers[i] = cells[rows[i]];
  return numbers;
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
