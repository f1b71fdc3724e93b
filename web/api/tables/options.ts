import { refuseUnknown, requireObject, requireOption } from "../error.ts";
import type { Decimal } from "./cells.ts";
import type { DateOrder } from "./dates.ts";

export type ColumnType = "number" | "text" | "date";

export interface ReadOptions {
  /** The file's name. One that ends in .xlsx is read as a workbook, and any other as text. */
  name?: string;
  /** Of a text file. UTF-8 by default. */
  encoding?: string;
  /** Of a text file: one character. A space stands for any run of spaces. */
  delimiter?: string;
  /** Of a workbook. */
  sheet?: string;
  /** The line that names the columns, or false if none does. */
  header?: number | false;
  /** Lines to leave out. */
  skip?: readonly number[];
  /** Lines below the header that are data, whatever they look like. */
  keep?: readonly number[];
  decimal?: Decimal;
  dateOrder?: DateOrder;
  /** Whether rows that look like totals or means of the others are data. */
  totals?: "skip" | "keep";
  /** Whether labels that differ only in letter case are one level. */
  letterCase?: "merge" | "keep";
  /** Settles a column's type. Among numbers or dates, any other cell becomes missing. */
  types?: Readonly<Record<string, ColumnType>>;
}

const CHOICES = {
  decimal: [".", ","],
  dateOrder: ["dmy", "mdy", "ymd"],
  totals: ["skip", "keep"],
  letterCase: ["merge", "keep"],
};

export function isWorkbook({ name = "" }: ReadOptions): boolean {
  return /\.xlsx$/i.test(name);
}

function isLine(value: unknown): boolean {
  return Number.isInteger(value) && (value as number) > 0;
}

export function checkOptions(options: ReadOptions): void {
  requireObject(options, "options");
  const { name, encoding, delimiter, sheet, header, skip = [], keep = [], ...others } = options;
  const { types = {}, ...choices } = others;
  const unknown = Object.entries(choices).filter(([option]) => !Object.hasOwn(CHOICES, option));
  refuseUnknown(Object.fromEntries(unknown), "there is no option of this name here");
  for (const [option, allowed] of Object.entries(CHOICES)) {
    const value = choices[option as keyof typeof CHOICES];
    const reason = `it must be "${allowed.join('" or "')}"`;
    requireOption(value === undefined || allowed.includes(value), option, reason);
  }
  for (const [option, value] of Object.entries({ name, encoding, delimiter, sheet })) {
    requireOption(value === undefined || typeof value === "string", option, "it must be text");
  }
  for (const [option, lines] of Object.entries({ skip, keep })) {
    const reason = "it must be a list of lines, counted from 1";
    requireOption(Array.isArray(lines) && lines.every(isLine), option, reason);
  }
  requireOption(
    header === undefined || header === false || isLine(header),
    "header",
    "it must be a line, counted from 1, or false",
  );
  requireOption(
    delimiter === undefined || /^[^"\r\n\d]$/.test(delimiter),
    "delimiter",
    "it must be one character, and no digit, quotation mark or line end",
  );
  requireObject(types, "types");
  requireOption(
    Object.values(types).every((type) => ["number", "text", "date"].includes(type)),
    "types",
    'each must be "number", "text" or "date"',
  );

  const idle = isWorkbook(options) ? { encoding, delimiter } : { sheet };
  const reason = `it has no effect on ${isWorkbook(options) ? "a workbook" : "a text file"}`;
  for (const [option, value] of Object.entries(idle)) {
    requireOption(value === undefined, option, reason);
  }
}
