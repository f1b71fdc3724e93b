import { type Row, type Source, textOf } from "./rows.ts";

/** Why a row is not data. A `header` is a repeated one, and a `rule` is a line of dashes. */
export type SkipKind =
  "title" | "comment" | "units" | "total" | "footer" | "header" | "heading" | "rule" | "asked";

/** What the reader skipped or changed. `line` is the first line that it touched. */
export type TableNote =
  | { code: "missing-cells"; column: string; count: number }
  | { code: "several-sheets"; sheet: string; sheets: string[] }
  | { code: "skipped-rows"; kind: SkipKind; lines: number[]; text: string }
  | { code: "no-header"; line: number }
  | { code: "joined-header"; lines: number[] }
  | { code: "renamed-column"; column: string; from: string; line: number }
  | { code: "dates"; column: string; hasTime: boolean }
  | { code: "times"; column: string }
  | { code: "unit"; column: string; unit: string }
  | { code: "identifiers"; column: string }
  | { code: "merged-levels"; column: string; level: string; spellings: string[]; line: number }
  | { code: "missing-marks"; column: string; marks: string[]; line: number }
  | { code: "filled-cells"; column: string; line: number };

const LONGEST_EXCERPT = 200;

/** Adds a row to the one note that lists the rows of its kind, and quotes the first from `source`. */
export function noteSkipped(notes: TableNote[], kind: SkipKind, row: Row, source?: Source): void {
  for (const note of notes) {
    if (note.code !== "skipped-rows" || note.kind !== kind) continue;
    note.lines.push(row.line);
    return;
  }
  const text = textOf(source?.spelledRow?.(row.line) ?? row).slice(0, LONGEST_EXCERPT);
  notes.push({ code: "skipped-rows", kind, lines: [row.line], text });
}
