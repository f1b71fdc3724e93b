import { LinlabError } from "../error.ts";
import { type Cell, isWord } from "./cells.ts";

/** Calls `visit` with each row that is not empty, until it returns false. Lines count from 1. */
export type Rows = (visit: (cells: Cell[], line: number) => boolean) => void;

const PREVIEW_ROWS = 100;

export function firstRows(rows: Rows): { cells: Cell[]; line: number }[] {
  const found: { cells: Cell[]; line: number }[] = [];
  rows((cells, line) => found.push({ cells, line }) < PREVIEW_ROWS);
  return found;
}

export function filledCount(cells: Cell[]): number {
  return cells.filter((cell) => cell !== "").length;
}

export interface Body {
  /** Empty where the header has no name. */
  names: string[];
  rows: Rows;
}

/** The header is the first row that fills over half of the table's width; a title does not. */
function findHeader(rows: Rows): { cells: Cell[]; line: number } {
  const first = firstRows(rows);
  const width = Math.max(...first.map(({ cells }) => filledCount(cells)));
  const wide = first.find(({ cells }) => filledCount(cells) > width / 2);
  if (!wide) throw new LinlabError("no-rows", "the file is empty");
  // An unnamed first column of row labels can make a header as narrow as a title.
  const above = first[first.indexOf(wide) - 1];
  const isNarrowHeader =
    above?.cells.length === width &&
    above.cells[0] === "" &&
    filledCount(above.cells) === width - 1;
  const header = isNarrowHeader ? above : wide;
  const isYear = (cell: Cell): boolean => /^(19|20)\d\d$/.test(String(cell));
  if (!header.cells.some((cell) => isWord(cell) || isYear(cell))) {
    const reason = "the first row holds only numbers; add a row of column names above it";
    throw new LinlabError("no-header", reason, { row: header.line });
  }
  return header;
}

/** The rows below the header, each checked to be as wide. */
export function bodyOf(all: Rows): Body {
  const header = findHeader(all);
  const names = header.cells.map(String);
  const width = names.findLastIndex(Boolean) + 1;
  const rows: Rows = (visit) =>
    all((cells, line) => {
      if (line <= header.line) return true;
      const isTooLong = cells.length > names.length && filledCount(cells.slice(names.length)) > 0;
      if (cells.length >= width && !isTooLong) return visit(cells, line);
      const reason = `it has ${cells.length} cells, but the header has ${names.length}`;
      throw new LinlabError("ragged-columns", reason, { row: line });
    });
  return { names, rows };
}
