import type { Cell } from "./cells.ts";
import type { Format } from "./number-formats.ts";
import { isWord, type Rows, type Source } from "./rows.ts";
import { type Attributes, damagedWorkbook, walk } from "./xml.ts";

/** What the sheets of a workbook have in common. */
export interface Shared {
  strings: string[];
  formats: (Format | undefined)[];
}

export interface SheetSource extends Source {
  /** By column, the lines that took a label from the merged cell above them. */
  filledLines: Map<number, number[]>;
}

const LAST_COLUMN = 16_384;

/** A is 0, and AA is 26. */
function columnOf(reference: string): number {
  let column = 0;
  for (let k = 0; reference.charCodeAt(k) >= 65; k++) {
    column = column * 26 + reference.charCodeAt(k) - 64;
  }
  if (column < 1 || column > LAST_COLUMN) throw damagedWorkbook();
  return column - 1;
}

/** A workbook writes a control character as _x000D_. */
function unescaped(text: string): string {
  const character = (_: string, code: string): string =>
    String.fromCharCode(Number.parseInt(code, 16));
  return text.replace(/_x([\dA-F]{4})_/g, character).trim();
}

/** Visits each `container` with its value: all its runs of text, without their phonetic guides. */
function valueReader(container: string, visit: (value: string) => void) {
  let value = "";
  let lastRun = "";
  return (name: string, text: string): undefined => {
    if (name === "t" || name === "v") [lastRun, value] = [text, value + text];
    else if (name === "rPh") value = value.slice(0, value.length - lastRun.length);
    else if (name === container) {
      visit(value);
      value = "";
    }
  };
}

export function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  walk(xml, { close: valueReader("si", (value) => strings.push(unescaped(value))) });
  return strings;
}

function cellOf(
  value: string,
  { t: type = "n", s: style = "0" }: Attributes,
  shared: Shared,
): Cell {
  if (value === "") return "";
  if (type === "e") return "#N/A";
  if (type === "b") return value === "1" || value === "true" ? "TRUE" : "FALSE";
  if (type !== "s" && type !== "n") return unescaped(value);
  const stored = Number(value);
  const cell = type === "s" ? shared.strings[stored] : stored;
  if (cell === undefined || !Number.isFinite(stored)) throw damagedWorkbook();
  return type === "s" ? cell : (shared.formats[Number(style)]?.(stored) ?? stored);
}

/** By its first line, each cell that is merged with others below it. */
function tallCells(xml: string): Map<number, { column: number; last: number }[]> {
  const found = new Map<number, { column: number; last: number }[]>();
  const merges = xml.matchAll(/mergeCell ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)/g);
  for (const [, letters, first, last] of merges) {
    const others = found.get(Number(first)) ?? [];
    if (first === last) continue;
    found.set(Number(first), [...others, { column: columnOf(letters), last: Number(last) }]);
  }
  return found;
}

export function sheetSource(xml: string, shared: Shared): SheetSource {
  const tall = tallCells(xml);
  const filledLines = new Map<number, number[]>();

  const rows: Rows = (visit) => {
    let [line, previousLine, column] = [0, 0, -1];
    let cells: Cell[] = [];
    let attributes: Attributes = {};
    let spans: { column: number; last: number; label: Cell }[] = [];
    filledLines.clear();

    const place = (j: number, cell: Cell): void => {
      while (cell !== "" && cells.length <= j) cells.push("");
      if (cell !== "") cells[j] = cell;
    };
    const readValue = valueReader("c", (value) => place(column, cellOf(value, attributes, shared)));

    /** A label or a date that is merged down several rows belongs to each of them. */
    function fillMerged(): void {
      spans = spans.filter(({ last }) => last >= line);
      for (const { column: j, label } of spans) {
        place(j, label);
        if (!filledLines.has(j)) filledLines.set(j, []);
        filledLines.get(j)?.push(line);
      }
      for (const span of tall.get(line) ?? []) {
        const label = cells[span.column] ?? "";
        const isLabel = typeof label === "string" || !cells.slice(0, span.column).some(isWord);
        if (isLabel && label !== "") spans.push({ ...span, label });
      }
    }

    walk(xml, {
      // A row or a cell without a reference follows the one before.
      open(name, read) {
        if (name === "row") [line, column, cells] = [Number(read().r ?? line + 1), -1, []];
        if (name !== "c") return;
        attributes = read();
        column = attributes.r ? columnOf(attributes.r) : column + 1;
      },
      close(name, text) {
        if (name !== "row" || cells.length === 0) return readValue(name, text);
        fillMerged();
        const followsGap = line > previousLine + 1;
        previousLine = line;
        return visit({ cells, line, followsGap });
      },
    });
  };
  return { rows, filledLines };
}
