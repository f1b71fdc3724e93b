import { type NumericDataset, Refusal } from "../../kit/index.ts";

/** No fresh sample of the reader's own points can be drawn, so every third row is kept for testing. */
export function heldOut(table: NumericDataset): { training: NumericDataset; test: NumericDataset } {
  if (table.columns[table.target].length < 2) throw new Refusal("nothing-to-test");
  const part = (isTest: boolean): NumericDataset => {
    const columns = Object.entries(table.columns).map(([name, column]) => [
      name,
      column.filter((_, row) => (row % 3 === 1) === isTest),
    ]);
    return { ...table, columns: Object.fromEntries(columns) };
  };
  return { training: part(false), test: part(true) };
}
