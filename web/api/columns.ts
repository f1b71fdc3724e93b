import type { Column, Columns, Label } from "./data.ts";
import { LinlabError, requireOption } from "./error.ts";

export function isList(value: unknown): value is ArrayLike<unknown> {
  if (Array.isArray(value)) return true;
  return ArrayBuffer.isView(value) && "length" in value;
}

function isMissing(cell: unknown): boolean {
  return cell === null || cell === undefined || Number.isNaN(cell);
}

/** A column that has been checked. */
export interface Inspected {
  name: string;
  cells: Column;
  missing: number[];
  /** The first row of each kind, or -1. */
  firstText: number;
  firstNumber: number;
}

/** Only an infinity or a NaN survives multiplication by 0. An overflow only costs the slow path. */
function isAllFinite(cells: Float64Array): boolean {
  let [zero, i] = [0, cells.length % 4];
  for (; i < cells.length; i += 4)
    zero += (cells[i] + cells[i + 1] + (cells[i + 2] + cells[i + 3])) * 0;
  return zero === 0 && cells.subarray(0, 3).every(Number.isFinite);
}

export function inspect(columns: Columns, name: string, option: string): Inspected {
  requireOption(typeof name === "string", option, "it must name a column");
  if (!Object.hasOwn(columns, name)) {
    throw new LinlabError("unknown-column", "there is no such column", { column: name });
  }
  const cells = columns[name];
  if (!isList(cells)) throw new LinlabError("invalid-feature", "not a list", { column: name });

  const found: Inspected = { name, cells, missing: [], firstText: -1, firstNumber: -1 };
  if (cells instanceof Float64Array && cells.length > 0 && isAllFinite(cells)) {
    return { ...found, firstNumber: 0 };
  }
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (Number.isFinite(cell)) {
      if (found.firstNumber < 0) found.firstNumber = i;
    } else if (typeof cell === "string") {
      if (found.firstText < 0) found.firstText = i;
    } else if (isMissing(cell)) {
      found.missing.push(i);
    } else {
      const code = typeof cell === "number" ? "not-finite" : "invalid-feature";
      throw new LinlabError(code, "a cell must be a finite number, text or missing", {
        column: name,
        row: i + 1,
      });
    }
  }
  return found;
}

/** The column's length, which must be that of the others. */
export function commonLength(used: Inspected[]): number {
  const rows = used[0]?.cells.length ?? 0;
  const odd = used.find(({ cells }) => cells.length !== rows);
  if (!odd) return rows;
  const reason = `it has ${odd.cells.length} rows, but "${used[0].name}" has ${rows}`;
  throw new LinlabError("ragged-columns", reason, { column: odd.name });
}

export function requireNumbers({ name, firstText }: Inspected, code: LinlabError["code"]): void {
  if (firstText < 0) return;
  throw new LinlabError(code, "text where a number is needed", {
    column: name,
    row: firstText + 1,
  });
}

/** Numbers ascending, then text by code unit: the same order in every locale. */
export function sortedLabels(cells: Column): Label[] {
  const distinct = [...new Set<Label | null>(cells)];
  const numbers = distinct.filter((cell) => typeof cell === "number").sort((a, b) => a - b);
  return [...numbers, ...distinct.filter((cell) => typeof cell === "string").sort()];
}
