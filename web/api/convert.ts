// What the bindings call to move numbers in bulk between JavaScript and WebAssembly.
import type { Label, Numbers } from "./data.ts";

function isList(value: unknown): value is ArrayLike<unknown> {
  if (Array.isArray(value)) return true;
  return ArrayBuffer.isView(value) && "length" in value;
}

export function isRecord(value: unknown): boolean {
  return typeof value === "object" && value !== null && !isList(value);
}

export function isFiniteList(value: unknown): boolean {
  if (!isList(value)) return false;
  for (let i = 0; i < value.length; i++) if (!Number.isFinite(value[i])) return false;
  return true;
}

export function toList(view: Float64Array): number[] {
  const list = new Array<number>(view.length);
  for (let i = 0; i < view.length; i++) list[i] = view[i];
  return list;
}

/** Eigen stores a matrix column by column. */
export function toRows(view: Float64Array, rowCount: number): number[][] {
  const rows: number[][] = [];
  for (let i = 0; i < rowCount; i++) {
    const row: number[] = [];
    for (let cell = i; cell < view.length; cell += rowCount) row.push(view[cell]);
    rows.push(row);
  }
  return rows;
}

/** With any text, each cell becomes a position among the distinct values. */
function coded(cells: Numbers | ArrayLike<Label | null>, hasText: boolean): [Numbers, Label[]?] {
  const known = new Map<Label, number>();
  const numbers = new Float64Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i] ?? Number.NaN;
    if (typeof cell === "number" && !(hasText && Number.isFinite(cell))) {
      numbers[i] = cell;
      continue;
    }
    if (!known.has(cell)) known.set(cell, known.size);
    numbers[i] = known.get(cell) as number;
  }
  return hasText ? [numbers, [...known.keys()]] : [numbers];
}

/**
 * A column's cells as numbers, with its labels if it has text. Otherwise: null if there is no such
 * column, false if it is no list, or the row of a cell that is neither number, text nor missing.
 */
export function toColumn(
  columns: Record<string, unknown>,
  name: string,
): [Numbers, Label[]?] | null | false | number {
  if (!Object.hasOwn(columns, name)) return null;
  const cells = columns[name];
  if (cells instanceof Float64Array) return [cells];
  if (!isList(cells)) return false;
  let [hasText, hasGaps] = [false, false];
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (typeof cell === "number") continue;
    if (typeof cell === "string") hasText = true;
    else if (cell === null || cell === undefined) hasGaps = true;
    else return i;
  }
  return hasText || hasGaps ? coded(cells as Numbers, hasText) : [cells as Numbers];
}
