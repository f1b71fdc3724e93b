import Papa from "papaparse";
import type { Label } from "../../api/index.ts";
import { shownCell, type Unit } from "../cells.ts";

export interface SheetColumn {
  name: string;
  cells: ArrayLike<Label | null>;
  unit?: Unit;
}

export function rowsOf(sheet: SheetColumn[], from: number, to: number): (Label | null)[][] {
  const length = Math.min(to, sheet[0].cells.length) - from;
  return Array.from({ length }, (_, i) =>
    sheet.map(({ cells, unit }) => shownCell(cells[from + i], unit)),
  );
}

/** Text that begins so would be run as a formula by a spreadsheet. */
export const LIKE_A_FORMULA = /^[=+\-@\t\r]/;
const ROWS_AT_A_TIME = 20_000;

/** Text like a formula gets an apostrophe. Excel needs the byte-order mark to read UTF-8. */
export function csvOf(sheet: SheetColumn[], { isForExcel = true } = {}): Blob {
  const lines = (rows: unknown[][]): string =>
    `${Papa.unparse(rows, { escapeFormulae: LIKE_A_FORMULA, newline: "\n" })}\n`;
  const parts = [isForExcel ? "\ufeff" : "", lines([sheet.map(({ name }) => name)])];
  for (let from = 0; from < sheet[0].cells.length; from += ROWS_AT_A_TIME) {
    parts.push(lines(rowsOf(sheet, from, from + ROWS_AT_A_TIME)));
  }
  return new Blob(parts, { type: "text/csv" });
}
