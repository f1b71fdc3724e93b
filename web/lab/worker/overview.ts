import type { Label, Table } from "../../api/index.ts";

export interface ColumnOverview {
  name: string;
  type: "number" | "text";
  missing: number;
  /** Counted up to 51. */
  distinct: number;
  first: (Label | null)[];
  isWhole: boolean;
  least: number;
}

export interface Overview {
  rows: number;
  columns: ColumnOverview[];
  sheets?: { sheet: string; sheets: string[] };
}

function describe(name: string, cells: (Label | null)[]): ColumnOverview {
  const found: ColumnOverview = {
    name,
    type: "number",
    missing: 0,
    distinct: 0,
    first: cells.slice(0, 5),
    isWhole: true,
    least: Infinity,
  };
  const seen = new Set<Label>();
  for (const cell of cells) {
    if (cell === null) found.missing += 1;
    else if (seen.size <= 50) seen.add(cell);
    if (typeof cell === "string") found.type = "text";
    if (typeof cell !== "number") continue;
    found.isWhole &&= Number.isInteger(cell);
    found.least = Math.min(found.least, cell);
  }
  return { ...found, distinct: seen.size };
}

export function overviewOf({ columns, notes }: Table): Overview {
  const entries = Object.entries(columns);
  return {
    rows: entries[0][1].length,
    columns: entries.map(([name, cells]) => describe(name, cells)),
    sheets: notes.find((note) => note.code === "several-sheets"),
  };
}
