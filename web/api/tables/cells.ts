export type Decimal = "." | ",";

/** As the file has it: text, or a spreadsheet's number. */
export type Cell = string | number;

/** "Na" and "Nan" are not here: they are an element and a name. */
const MISSING = new Set(["", "?", ..."NA na N/A n/a NaN nan NAN NULL null <NA> NaT".split(" ")]);
const SPREADSHEET_ERROR =
  /^(?:#(?:N\/A|NAME\?|GETTING_DATA|(?:DIV\/0|VALUE|NUM|REF|NULL|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|ERROR|PYTHON)!)|Err:\d{3})$/i;
/** These stand for a missing number or date, but may be real labels. */
const MISSING_MARK =
  /^(?:[-–—−－.…_/／*?？]+|\\N|n[./]?a\.?|n\.d\.|nan|null|missing|缺失|缺测|暂无)$/i;

// Either mark may group thousands where the other is the decimal one; so may a space.
const NUMBER = {
  ".": /^[+-]?(?:(?:[1-9]\d{0,2}(?:[,\s'’]\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ",": /^[+-]?(?:(?:[1-9]\d{0,2}(?:[.\s'’]\d{3})+|\d+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};
const GROUPING = { ".": /[,\s'’]/g, ",": /[.\s'’]/g };
const PLAIN = /^-?\d+(?:\.\d+)?(?:[eE][+-]?\d\d?)?$/;

export function isBlank(cell: Cell): boolean {
  if (typeof cell === "number" || cell.length > 13) return false;
  return MISSING.has(cell) || SPREADSHEET_ERROR.test(cell);
}

export function isMissingMark(cell: Cell): boolean {
  return typeof cell === "string" && MISSING_MARK.test(cell);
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
  if (decimal === "." && cell.length < 200 && PLAIN.test(cell)) return Number(cell);
  if (!/[\d０-９]/.test(cell)) return undefined;
  // This turns the full-width digits of a Chinese keyboard into ordinary ones.
  const typed = cell.normalize("NFKC").replaceAll("\u2212", "-");
  const signed = typed.replace(UNIT, "").replace(DEBIT, "-$1$2");
  if (!NUMBER[decimal].test(signed)) return undefined;
  const number = Number(signed.replace(GROUPING[decimal], "").replace(",", "."));
  if (!Number.isFinite(number)) return undefined;
  return typed.includes("%") ? Number((number / 100).toPrecision(15)) : number;
}
