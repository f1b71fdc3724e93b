import Papa from "papaparse";
import type { Translate } from "../../kit/index.ts";
import { type Activity, pointsOf, totalPoints } from "../activity/format.ts";
import { questionsOf, type Result } from "./marks.ts";

const FORMULA = /^[\s\p{C}]*[=+\-@＝＋－＠]/u;
/** Excel would take these for numbers or dates, and rewrite them: 00123, 12E3, 2024-01, MAR12. */
const REWRITTEN = /^(?![1-9]\d{0,10}$)(\d|(JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)T?-?\d)/;

/** A spreadsheet would run text that looks like a formula. */
function asText(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** ="00123" is the one spelling that Excel, opening a CSV file, shows exactly as it is. */
function asId(id: string): string {
  return REWRITTEN.test(id) && /^[\w./:-]+$/.test(id) ? `="${id}"` : asText(id);
}

/** A row for each student. The byte-order mark tells Excel that it is UTF-8. */
export function gradebook(assignment: Activity, results: Result[], t: Translate): string {
  const header = [
    t("studentId"),
    t("studentName"),
    ...questionsOf(assignment).map(({ step, number }) =>
      t("column.question", { n: number, most: String(pointsOf(step)) }),
    ),
    t("column.total", { most: String(totalPoints(assignment.steps)) }),
    t("column.waiting"),
    t("column.notes"),
  ];
  const rows = results.map(({ id, name, marks, total, waiting, flags }) => [
    asId(id),
    asText(name),
    ...marks.map(({ points }) => (total === null ? null : points)),
    total,
    waiting,
    flags.map((flag) => t(`flag.${flag}`)).join(" "),
  ]);
  return `\ufeff${Papa.unparse([header, ...rows])}\r\n`;
}
