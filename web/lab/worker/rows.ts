import type { Column, Columns } from "../../api/index.ts";

/** Some rows of the named columns. */
export function pick(columns: Columns, names: string[], rows: number[]): Columns {
  const picked = (cells: Column): Column =>
    rows.length === cells.length ? cells : rows.map((row) => cells[row]);
  return Object.fromEntries(
    names
      .filter((name) => Object.hasOwn(columns, name))
      .map((name) => [name, picked(columns[name])]),
  );
}

export function completeRows(columns: Columns, names: string[]): number[] {
  const gappy = names
    .filter((name) => Object.hasOwn(columns, name))
    .map((name) => columns[name])
    .filter((cells) => (cells as unknown[]).includes(null));
  const all = Array.from(Object.values(columns)[0].keys());
  return all.filter((row) => gappy.every((cells) => cells[row] !== null));
}
