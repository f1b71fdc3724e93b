import Papa from "papaparse";
import type { Columns, Engine, Label } from "../../api/index.ts";
import type { AnyFit } from "./training.ts";

export interface Sheet {
  head: string[];
  columns: ArrayLike<Label | null>[];
  /** How many predictions are outside the range of their family. */
  impossible?: number;
}

/** The given columns, then the prediction, then each class's probability or the score. */
export function predictionSheet(engine: Engine, fit: AnyFit, given: Columns): Sheet {
  const { values, scores, probabilities, notes } = engine.predict<AnyFit["rule"], Label | null>(
    fit,
    given,
  );
  const { classes } = fit;
  const isChance = fit.rule.kind === "mean" && classes;
  const predicted = isChance
    ? values.map((p) => (p === null ? null : classes[Number(Number(p) >= 0.5)]))
    : values;
  const added: [string, (Label | null)[]][] = [["prediction", predicted]];
  if (probabilities && classes) {
    for (const [k, label] of classes.entries())
      added.push([`P(${label})`, probabilities.map((row) => row?.[k] ?? null)]);
  } else if (classes?.length === 2) {
    added.push(["score", scores]);
  }
  const all = [...Object.entries(given), ...added];
  const impossible = notes.find(({ code }) => code === "mean-out-of-range")?.rows?.length;
  return { head: all.map(([name]) => name), columns: all.map(([, cells]) => cells), impossible };
}

export function rowsOf({ columns }: Sheet, from: number, to: number): (Label | null)[][] {
  const length = Math.min(to, columns[0].length) - from;
  return Array.from({ length }, (_, i) => columns.map((cells) => cells[from + i]));
}

const ROWS_AT_A_TIME = 20_000;

/** Text that a spreadsheet would run as a formula gets an apostrophe, and so stays text. */
export function csvOf(sheet: Sheet): Blob {
  const lines = (rows: unknown[][]): string =>
    `${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/, newline: "\n" })}\n`;
  const parts = [lines([sheet.head])];
  for (let from = 0; from < sheet.columns[0].length; from += ROWS_AT_A_TIME) {
    parts.push(lines(rowsOf(sheet, from, from + ROWS_AT_A_TIME)));
  }
  return new Blob(parts, { type: "text/csv" });
}
