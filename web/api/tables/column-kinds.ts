import type { CellList } from "./cell-list.ts";
import { type Cell, type Decimal, isBlank, isMissingMark, parseNumber, unitOf } from "./cells.ts";
import { daysOf, parseClock, parseDate, type WrittenDate } from "./dates.ts";
import { calendar } from "./number-formats.ts";
import type { ColumnType } from "./options.ts";
import { isWord } from "./rows.ts";
import { splitQuantity } from "./units.ts";

/** What a column's cells say, if it is of this kind. A cell that says no such thing is undefined. */
export type Reading =
  | { kind: "numbers" | "times"; values: (number | undefined)[]; unit?: string }
  | { kind: "dates"; dates: (WrittenDate | undefined)[] }
  | { kind: "text" | "identifiers" };

/** Leading zeros, or more digits than a number holds. A Chinese identity card may end in X. */
const IDENTIFIER = /^(?:0\d+|\d{16,}|\d{17}X)$/i;
const CODE = /^(?=.*\d)[A-Z\d][A-Z\d-]*$/i;
const NAMES_A_DATE = /^(?:day|dob|datum)$|^date(?![a-z])|(?<![a-z]|to[ _-])date$|日期$/i;

export function isAbsent(cell: Cell): boolean {
  return isBlank(cell) || isMissingMark(cell);
}

/** 5% and 5, or $5 and €5, are not on one scale: only numbers in the first one's unit count. */
function numbersOf(cells: Cell[], decimal: Decimal): (number | undefined)[] {
  let unit: string | undefined;
  return cells.map((cell) => {
    const number = parseNumber(cell, decimal);
    if (number === undefined) return undefined;
    const own = unitOf(cell);
    unit ??= own;
    return own === unit ? number : undefined;
  });
}

/** Numbers that are all typed with one unit: 5 kg, 7.5 kg. */
function quantitiesOf(cells: Cell[], present: Cell[], decimal: Decimal): Reading | undefined {
  const unit = splitQuantity(String(present[0]))?.[1];
  const read = (cell: Cell): number | undefined => {
    const [amount, own] = splitQuantity(String(cell)) ?? [];
    return amount && own === unit ? parseNumber(amount, decimal) : undefined;
  };
  if (!unit || present.some((cell) => read(cell) === undefined)) return undefined;
  return { kind: "numbers", values: cells.map(read), unit };
}

/** A spreadsheet's count of days, for a date from 1982 to 2050 that has lost its format. */
function isSerial(cell: Cell): cell is number {
  return typeof cell === "number" && cell >= 30_000 && cell < 55_000;
}

/** Also 20250315 and 45731, in a column that is known to hold dates. */
function compactDate(cell: Cell): WrittenDate | undefined {
  if (isSerial(cell)) return parseDate(String(calendar(cell, false)));
  const text = String(cell).replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, "$1-$2-$3");
  return parseDate(text);
}

function isRealDate(date?: WrittenDate): boolean {
  const orders = ["dmy", "mdy", "ymd"] as const;
  return date !== undefined && orders.some((order) => daysOf(date, order) !== undefined);
}

/** 2011-12 is a school year or a season where every cell is like it. */
function isSeason(cell: Cell): boolean {
  const [, from, to] = /^\d\d(\d\d)[-/](\d\d)$/.exec(String(cell)) ?? [];
  return (Number(from) + 1) % 100 === Number(to);
}

/** Not 1:20, which may be a ratio, nor 45:10, which may be minutes or a score. */
function areTimes(present: Cell[]): boolean {
  if (!present.every((cell) => parseClock(String(cell)) !== undefined)) return false;
  const bare = present.map(String).filter((cell) => /^\d+:\d\d$/.test(cell));
  if (bare.some((cell) => Number.parseInt(cell, 10) > 24)) return false;
  return bare.length < present.length || bare.some((cell) => cell.length === 5);
}

function areIdentifiers(present: Cell[]): boolean {
  const isMarked = (cell: Cell): boolean => typeof cell === "string" && IDENTIFIER.test(cell);
  return present.some(isMarked) && present.every((cell) => CODE.test(String(cell)));
}

/** A few words, many times over: each is looked at once. */
function areLevels(present: Cell[]): boolean {
  const levels = [...new Set(present)];
  return (
    levels.length < present.length / 10 &&
    levels.every((level) => isWord(level) && !IDENTIFIER.test(String(level)))
  );
}

const WITH_EXPONENT = /^-?\d+(?:[.,]\d+)?e[+-]?\d\d?$/i;

/** Whether the text among a column's numbers leaves no doubt that they are numbers. */
export function arePlainNumbers(
  { texts, length }: CellList,
  name: string,
  decimal: Decimal,
  type?: ColumnType,
): boolean {
  if (type ? type !== "number" : NAMES_A_DATE.test(name)) return false;
  const isPlain = (text: string): boolean =>
    isAbsent(text) || (WITH_EXPONENT.test(text) && parseNumber(text, decimal) !== undefined);
  return texts.length < length && texts.every(isPlain);
}

/** A column is of the kind that at least half of its cells are. */
export function readColumn(
  cells: Cell[],
  name: string,
  decimal: Decimal,
  type?: ColumnType,
): Reading {
  if (type === "text") return { kind: "text" };
  if (type === "date") return { kind: "dates", dates: cells.map(compactDate) };
  const mayBeDates = !type && NAMES_A_DATE.test(name);
  const present = cells.filter((cell) => typeof cell === "number" || !isAbsent(cell));
  if (!type && present.length > 0 && areLevels(present)) return { kind: "text" };
  const quantities = quantitiesOf(cells, present, decimal);
  if (quantities) return quantities;
  if (type === "number") return { kind: "numbers", values: numbersOf(cells, decimal) };
  if (present.length === 0) return { kind: "text" };
  if (areIdentifiers(present)) return { kind: "identifiers" };
  if (mayBeDates && present.every((cell) => isRealDate(compactDate(cell)))) {
    if (!present.every(isSeason)) return { kind: "dates", dates: cells.map(compactDate) };
  }

  const isMost = (count: number): boolean => count >= present.length / 2;
  if (isMost(present.filter((cell) => parseNumber(cell, decimal) !== undefined).length)) {
    return { kind: "numbers", values: numbersOf(cells, decimal) };
  }
  if (areTimes(present)) {
    const seconds = cells.map((cell) => parseClock(String(cell)));
    return { kind: "times", values: seconds.map((value) => value && value / 3600) };
  }
  const dates = cells.map((cell) => parseDate(String(cell)));
  const areDates = isMost(dates.filter(isRealDate).length) && !present.every(isSeason);
  return areDates ? { kind: "dates", dates } : { kind: "text" };
}
