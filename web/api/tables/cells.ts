export type Decimal = "." | ",";

/** As the file has it: text, or a spreadsheet's number. */
export type Cell = string | number;

const SPREADSHEET_ERRORS = ["#n/a", "#div/0!", "#value!", "#num!", "#ref!", "#name?", "#null!"];
const MISSING = new Set(["", "na", "n/a", "nan", "null", "?", ...SPREADSHEET_ERRORS]);

// Either mark may group thousands where the other is the decimal one; so may a space.
const NUMBER = {
  ".": /^[+-]?(?:(?:[1-9]\d{0,2}(?:[,\s'’]\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ",": /^[+-]?(?:(?:[1-9]\d{0,2}(?:[.\s'’]\d{3})+|\d+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};
const GROUPING = { ".": /[,\s'’]/g, ",": /[.\s'’]/g };
const PLAIN = /^-?\d+(?:\.\d+)?$/;

export function isBlank(cell: Cell): boolean {
  return typeof cell === "string" && cell.length <= 7 && MISSING.has(cell.toLowerCase());
}

const UNIT = /(?<=^[(+-]?)\p{Sc}\s?|\s?[\p{Sc}%](?=[)-]?$)/u;
/** Accounts write a negative number as (3.5) or 3.5-. */
const DEBIT = /^\((.+)\)$|^(.+)-$/;

/** The currency or percent sign of a number, if it has one. */
export function unitOf(cell: Cell): string {
  if (typeof cell === "number" || PLAIN.test(cell)) return "";
  return UNIT.exec(cell.normalize("NFKC"))?.[0].trim() ?? "";
}

/** Undefined if the cell is no number under this decimal mark. As in a spreadsheet, 5% is 0.05. */
export function parseNumber(cell: Cell, decimal: Decimal): number | undefined {
  if (typeof cell === "number") return cell;
  if (decimal === "." && PLAIN.test(cell)) return Number(cell);
  // This turns the full-width digits of a Chinese keyboard into ordinary ones.
  const typed = cell.normalize("NFKC").replaceAll("\u2212", "-");
  const signed = typed.replace(UNIT, "").replace(DEBIT, "-$1$2");
  if (!NUMBER[decimal].test(signed)) return undefined;
  const number = Number(signed.replace(GROUPING[decimal], "").replace(",", "."));
  if (!Number.isFinite(number)) return undefined;
  return typed.includes("%") ? Number((number / 100).toPrecision(15)) : number;
}

/** A word, as opposed to a number in any spelling or a missing value. */
export function isWord(cell: Cell): boolean {
  return !isBlank(cell) && (parseNumber(cell, ".") ?? parseNumber(cell, ",")) === undefined;
}
