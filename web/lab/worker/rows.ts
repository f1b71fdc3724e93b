import type { Column, Columns, Levels } from "../../api/index.ts";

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

/** The features as a fit saw them, with text as its indicators. */
export function numericFeatures(
  columns: Columns,
  features: readonly string[],
  encoding: Levels[] = [],
): Column[] {
  return features.flatMap((name) => {
    const text = encoding.find(({ feature }) => feature === name);
    if (!text) return [columns[name]];
    const indicator = (level: unknown): number[] =>
      Array.from(columns[name], (cell) => Number(cell === level));
    return text.levels.slice(text.from).map(indicator);
  });
}
