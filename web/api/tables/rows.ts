import { type Cell, type Decimal, isBlank, isMissingMark, parseNumber } from "./cells.ts";
import { parseClock, parseDate } from "./dates.ts";
import { splitQuantity } from "./units.ts";

export interface Row {
  cells: Cell[];
  /** Counted from 1. */
  line: number;
  /** Whether an empty line stands above it. */
  followsGap: boolean;
  /** The row as a text file spells it. */
  source?: string;
}

/**
 * Calls `visit` with each row that is not empty, until it returns false. With `numbers`, the
 * plain numbers of a text file arrive as numbers: whole ones, and those with this decimal mark.
 */
export type Rows = (visit: (row: Row) => boolean, numbers?: Decimal | "whole") => void;

export interface Source {
  rows: Rows;
  /** Absent for a sheet, where a row is never too short or too long. */
  delimiter?: string;
  /** About how many rows lie below `line`, without reading their cells. It stops past `most`. */
  countRows?(line: number, most: number): number;
  /** The row that begins on `line`, as the file spells it. For a message to quote. */
  spelledRow?(line: number): Row;
}

const PREVIEW_ROWS = 120;
const MOST_PREVIEW_COMMENTS = 2000;

export function startsWithHash({ cells: [first] }: Row): boolean {
  return typeof first === "string" && /^(?:#|\/\/)/.test(first) && !isBlank(first);
}

/** Enough rows to tell how a table is laid out, however many comments precede it. */
export function firstRows(rows: Rows, wanted: (row: Row) => boolean = () => true): Row[] {
  const found: Row[] = [];
  let plain = 0;
  rows((row) => {
    if (!wanted(row)) return true;
    if (!startsWithHash(row)) plain += 1;
    return found.push(row) < MOST_PREVIEW_COMMENTS && plain < PREVIEW_ROWS;
  });
  return found;
}

export function filled({ cells }: Row): Cell[] {
  return cells.filter((cell) => cell !== "");
}

/** The number of cells up to the last that is filled. */
export function extentOf({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell !== "") + 1;
}

export function textOf(row: Row): string {
  return filled(row).join(", ");
}

/** A line drawn with dashes or equals signs, or the fence around a table copied from Markdown. */
export function isRule(row: Row): boolean {
  if (/^```\w*$/.test(String(row.cells[0]))) return true;
  const isStroke = (cell: Cell): boolean => /^[-=_+:─ ]*$/.test(String(cell));
  return row.cells.every(isStroke) && /[-=_─]{3}/.test(textOf(row));
}

/** A number, a date or a time, in any spelling. */
export function isValue(cell: Cell): boolean {
  if (typeof cell === "number") return true;
  const reading = parseNumber(cell, ".") ?? parseNumber(cell, ",") ?? parseDate(cell);
  return (reading ?? parseClock(cell) ?? splitQuantity(cell)) !== undefined;
}

/** Neither a value nor a missing one. */
export function isWord(cell: Cell = ""): boolean {
  return !isBlank(cell) && !isValue(cell) && !isMissingMark(cell);
}

/** The commonest number of cells. Rows of values count for more than rows of words. */
export function usualLength(rows: Row[]): number {
  const votes = new Map<number, number>();
  for (const row of rows) {
    const some = filled(row).slice(0, 20);
    const share = some.filter(isValue).length / some.length;
    const isRemark = startsWithHash(row) && (share === 0 || /^\W+ /.test(row.source ?? ""));
    const weight = (isRemark ? 0.01 : 1) * (0.1 + share) * (row.cells.length > 1 ? 1 : 0.6);
    votes.set(row.cells.length, (votes.get(row.cells.length) ?? 0) + weight);
  }
  return [...votes].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
