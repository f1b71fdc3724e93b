import Papa from "papaparse";
import {
  type Decimal,
  findDecimal,
  isBlank,
  parseNumber,
  type TextColumn,
} from "./cell-numbers.ts";
import { LinlabError } from "./error.ts";

const MOST_BYTES = 100_000_000;
const DELIMITERS = ["\t", ";", ","];

export interface ReadOptions {
  /** The file's name, for messages. */
  name?: string;
  /** UTF-8 by default. */
  encoding?: string;
  decimal?: Decimal;
  /** Settles a column that mixes numbers and text. As numbers, its text becomes missing. */
  types?: Readonly<Record<string, "number" | "text">>;
}

export interface Table {
  columns: Record<string, (number | string | null)[]>;
  notes: { code: "missing-cells"; column: string; count: number }[];
}

interface Line {
  number: number;
  cells: string[];
}

function decode(bytes: Uint8Array | ArrayBuffer, { name, encoding = "utf-8" }: ReadOptions) {
  const file = name ?? "the file";
  if (bytes?.byteLength > MOST_BYTES) {
    throw new LinlabError("too-large", `${file} is past the limit of 100 MB`);
  }
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new LinlabError("unreadable-file", `${file} is not ${encoding} text`, {
      option: "encoding",
    });
  }
}

function split(text: string, delimiter: string, preview = 0) {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });
  const lines = data.map((cells, i) => ({ number: i + 1, cells: cells.map((c) => c.trim()) }));
  return { lines: lines.filter(({ cells }) => cells.some(Boolean)), errors };
}

/** How many of the first lines have as many cells as the last of them, if that is two or more. */
function evenness(text: string, delimiter: string): number {
  const widths = split(text, delimiter, 100).lines.map(({ cells }) => cells.length);
  return widths.filter((width) => width > 1 && width === widths.at(-1)).length;
}

function findDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => evenness(text, delimiter));
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : ",";
}

/** A title is a leading line of one cell above lines of several. */
function withoutTitle(lines: Line[]): Line[] {
  const isWide = ({ cells }: Line): boolean => cells.slice(1).some(Boolean);
  return lines.slice(Math.max(lines.findIndex(isWide), 0));
}

function textColumns([header, ...body]: Line[]): TextColumn[] {
  if (body.length === 0) throw new LinlabError("no-rows", "the file has no rows below a header");
  const width = header.cells.length;
  for (const { number, cells } of body) {
    if (cells.length >= width && !cells.slice(width).some(Boolean)) continue;
    const reason = `it has ${cells.length} cells, but the header has ${width}`;
    throw new LinlabError("ragged-columns", reason, { row: number });
  }
  const lines = body.map(({ number }) => number);
  const names = new Set<string>();
  return header.cells.flatMap((title, j) => {
    const cells = body.map((line) => line.cells[j]);
    if (!title && !cells.some(Boolean)) return [];
    const name = title || `column ${j + 1}`;
    if (names.has(name)) {
      throw new LinlabError("unreadable-file", "two columns have this name", { column: name });
    }
    names.add(name);
    return { name, cells, lines };
  });
}

function typedCells({ name, cells, lines }: TextColumn, decimal: Decimal, type?: string) {
  const texts = cells.map((cell) => (isBlank(cell) ? null : cell));
  if (type === "text") return texts;
  const numbers = texts.map((text) => (text === null ? null : parseNumber(text, decimal)));
  const wordCount = numbers.filter((number) => number === undefined).length;
  if (type === "number" || wordCount === 0) return numbers.map((number) => number ?? null);
  if (wordCount > numbers.filter((number) => typeof number === "number").length) return texts;
  const stray = numbers.indexOf(undefined);
  throw new LinlabError("mixed-column", `"${cells[stray]}" is text in a column of numbers`, {
    column: name,
    row: lines[stray],
  });
}

/** Reads delimited text with a header. In its errors, rows are lines of the file. */
export async function readTable(
  bytes: Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Promise<Table> {
  const text = decode(bytes, options).replace(/\r\n?/g, "\n");
  const delimiter = findDelimiter(text);
  const { lines, errors } = split(text, delimiter);
  if (errors.length > 0) {
    throw new LinlabError("unreadable-file", "a quotation mark is not closed or not doubled", {
      row: (errors[0].row ?? 0) + 1,
    });
  }
  const found = textColumns(withoutTitle(lines));
  const decimal = options.decimal ?? findDecimal(found, delimiter);
  const types = new Map(Object.entries(options.types ?? {}));
  const typed = found.map((c) => [c.name, typedCells(c, decimal, types.get(c.name))] as const);
  const notes = typed.flatMap(([column, cells]): Table["notes"] => {
    const count = cells.filter((cell) => cell === null).length;
    return count > 0 ? [{ code: "missing-cells", column, count }] : [];
  });
  return { columns: Object.fromEntries(typed), notes };
}
