import { LinlabError, refuseUnknown, requireObject, requireOption } from "../error.ts";
import { MOST_BYTES } from "../limits.ts";
import type { Decimal } from "./cells.ts";
import { findDecimal } from "./decimal.ts";
import { delimitedRows } from "./delimited.ts";
import { bodyOf } from "./rows.ts";
import { type ColumnType, typedColumns } from "./typed-columns.ts";
import { workbookRows } from "./workbook.ts";

export interface ReadOptions {
  /** The file's name. One that ends in .xlsx is read as a workbook, and any other as text. */
  name?: string;
  /** UTF-8 by default. */
  encoding?: string;
  decimal?: Decimal;
  sheet?: string;
  /** Settles a column that mixes numbers and text. As numbers, its text becomes missing. */
  types?: Readonly<Record<string, ColumnType>>;
}

export interface Table {
  columns: Record<string, (number | string | null)[]>;
  notes: (
    | { code: "missing-cells"; column: string; count: number }
    | { code: "several-sheets"; sheet: string; sheets: string[] }
  )[];
}

function decode(bytes: Uint8Array, { name = "the file", encoding = "utf-8" }: ReadOptions): string {
  const refusal = new LinlabError("unreadable-file", `${name} is not ${encoding} text`, {
    option: "encoding",
  });
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw refusal;
  }
  if (text.includes("\0")) throw refusal;
  return text;
}

/** Reads a table with a header. In its errors, rows are lines of the file or rows of the sheet. */
export async function readTable(
  file: Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Promise<Table> {
  requireObject(options, "options");
  const { name = "the file", decimal, types = {}, encoding: _, sheet, ...unknown } = options;
  refuseUnknown(unknown, "there is no option of this name here");
  requireOption(
    typeof file?.byteLength === "number",
    "bytes",
    "give a Uint8Array or an ArrayBuffer",
  );
  requireOption([undefined, ".", ","].includes(decimal), "decimal", 'it must be "." or ","');
  requireOption(
    Object.values(types).every((type) => ["number", "text"].includes(type)),
    "types",
    'each must be "number" or "text"',
  );
  if (file.byteLength > MOST_BYTES)
    throw new LinlabError("too-large", `${name} is past the limit of 100 MB`);

  const bytes = ArrayBuffer.isView(file) ? file : new Uint8Array(file);
  const isWorkbook = /\.xlsx$/i.test(name);
  const source = isWorkbook
    ? await workbookRows(bytes, sheet)
    : delimitedRows(decode(bytes, options));
  const body = bodyOf(source.rows);
  const mark = decimal ?? findDecimal(body, "delimiter" in source ? source.delimiter : "");
  const columns = typedColumns(body, mark, new Map(Object.entries(types)));

  const notes: Table["notes"] = columns
    .filter(({ missing }) => missing > 0)
    .map(({ name: column, missing: count }) => ({ code: "missing-cells", column, count }));
  if ("sheets" in source && source.sheets.length > 1) {
    notes.push({ code: "several-sheets", sheet: source.sheet, sheets: source.sheets });
  }
  return { columns: Object.fromEntries(columns.map(({ name, cells }) => [name, cells])), notes };
}
