import { LinlabError } from "../error.ts";
import { MOST_CELLS, MOST_COLUMNS } from "../limits.ts";
import { CellList } from "./cell-list.ts";
import type { Cell, Decimal } from "./cells.ts";
import { footerStart } from "./footer.ts";
import type { Layout } from "./layout.ts";
import { noteSkipped, type SkipKind, type TableNote } from "./notes.ts";
import type { ReadOptions } from "./options.ts";
import { extentOf, filled, isRule, isWord, type Row, type Source } from "./rows.ts";

/** The rows of a table, by column, before the columns have types. */
export interface Grid {
  columns: CellList[];
  lines: number[];
}

/** The last rows are held back until it is known whether they are a footer. */
const LONGEST_FOOTER = 60;

function requireRoom(holds: boolean): void {
  const reason = "the table is past the limit of 2,000 columns and 20 million cells";
  if (!holds) throw new LinlabError("too-large", reason);
}

function repeats({ cells }: Row, model?: Row): boolean {
  const fold = (cell: Cell = ""): string => String(cell).toLowerCase();
  return model?.cells.every((cell, j) => fold(cell) === fold(cells[j])) ?? false;
}

/** Tells the rows that are not data, wherever they stand. */
function asideFinder({ shape, header, units }: Layout): (row: Row) => SkipKind | undefined {
  const canRepeat = header?.cells.some(isWord) && (shape.width > 1 || shape.numeric.length > 0);
  let followsHeader = false;
  return (row) => {
    const isUnits = followsHeader && repeats(row, units);
    followsHeader = false;
    if (typeof row.cells[0] === "number") return undefined;
    if (isUnits) return "units";
    followsHeader = Boolean(canRepeat) && repeats(row, header);
    if (followsHeader) return "header";
    if (shape.isComment(row)) return "comment";
    return isRule(row) ? "rule" : undefined;
  };
}

/** A word alone on its line, which opens a group of rows. A row that was cut short has no gap. */
function isHeading(row: Row, { shape }: Layout): boolean {
  const [label, ...others] = filled(row);
  const isMarked = row.followsGap || /[:：]$|^page \d|^第.+页/i.test(String(label));
  return others.length === 0 && isMarked && isWord(label) && !shape.fits(row);
}

/** The rows below the header that are data or totals, each checked to be as wide as it. */
export function readGrid(
  source: Source,
  layout: Layout,
  numbers: Decimal | "whole",
  options: ReadOptions,
  notes: TableNote[],
): Grid {
  const { titles, firstLine } = layout;
  const width = layout.header ? titles.findLastIndex(Boolean) + 1 : titles.length;
  requireRoom(width <= MOST_COLUMNS);
  const expected = source.countRows?.(firstLine - 1, MOST_CELLS / width) ?? 0;
  requireRoom(expected <= MOST_CELLS / width);

  const columns = titles.map((_, j) => new CellList(j < width ? expected : 0));
  const lines: number[] = [];
  const [skip, keep] = [new Set(options.skip), new Set(options.keep)];

  function add(row: Row): void {
    const { cells, line } = row;
    if (cells.length !== columns.length) {
      const isKept = keep.has(line);
      if (!isKept && source.delimiter && isHeading(row, layout)) {
        noteSkipped(notes, "heading", row);
        return;
      }
      const isRagged = (cells.length < width && !isKept) || extentOf(row) > columns.length;
      if (isRagged && source.delimiter) {
        const reason = `it has ${cells.length} cells, but the table has ${titles.length} columns; correct it, or skip the line`;
        throw new LinlabError("ragged-columns", reason, { row: line });
      }
      requireRoom(extentOf(row) <= MOST_COLUMNS && extentOf(row) * lines.length <= MOST_CELLS);
      while (columns.length < extentOf(row)) columns.push(CellList.of(lines.map(() => "")));
    }
    requireRoom(lines.push(line) * width <= MOST_CELLS);
    for (let j = 0; j < columns.length; j++) columns[j].push(j < cells.length ? cells[j] : "");
  }

  const asideOf = asideFinder(layout);
  const held: Row[] = [];
  source.rows((row) => {
    if (row.line < firstLine) return true;
    const aside = skip.has(row.line) ? "asked" : asideOf(row);
    if (aside && !keep.has(row.line)) noteSkipped(notes, aside, row, source);
    else if (held.push(row) === 2 * LONGEST_FOOTER) held.splice(0, LONGEST_FOOTER).forEach(add);
    return true;
  }, numbers);

  const end = footerStart(held, layout);
  for (const [k, row] of held.entries()) {
    if (k < end || keep.has(row.line)) add(row);
    else noteSkipped(notes, "footer", row, source);
  }
  if (lines.length === 0) throw new LinlabError("no-rows", "the file has no rows below a header");
  return { columns, lines };
}

export function withoutRows({ columns, lines }: Grid, rows: Set<number>): Grid {
  if (rows.size === 0) return { columns, lines };
  const rest = <T>(list: T[]): T[] => list.filter((_, i) => !rows.has(i));
  return {
    columns: columns.map((cells) => CellList.of(rest(cells.toArray()))),
    lines: rest(lines),
  };
}

/** Some columns again, with their numbers as the file spells them. */
export function spelledColumns(source: Source, lines: number[], places: number[]): string[][] {
  const columns = places.map((): string[] => []);
  if (places.length === 0) return columns;
  let next = 0;
  source.rows(({ cells, line }) => {
    if (line !== lines[next]) return true;
    for (const [k, j] of places.entries()) columns[k].push(String(cells[j] ?? ""));
    next += 1;
    return next < lines.length;
  });
  return columns;
}
