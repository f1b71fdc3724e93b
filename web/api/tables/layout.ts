import { LinlabError, requireOption } from "../error.ts";
import { findHeader } from "./header.ts";
import { noteSkipped, type TableNote } from "./notes.ts";
import type { ReadOptions } from "./options.ts";
import {
  extentOf,
  filled,
  firstRows,
  isRule,
  isValue,
  isWord,
  type Row,
  type Source,
  startsWithHash,
  usualLength,
} from "./rows.ts";
import { WIDE_GAP } from "./scanner.ts";
import { Shape } from "./shape.ts";

/** Where a table's data begins, and what stands above it. */
export interface Layout {
  shape: Shape;
  /** Empty where a column has no name. */
  titles: string[];
  header?: Row;
  units?: Row;
  /** The first column holds R's row names, for which the header has no cell. */
  hasRowNames: boolean;
  /** Every row from this line on is read. */
  firstLine: number;
  /** The first of those rows. */
  sample: Row[];
}

function preview(source: Source, { header, skip }: ReadOptions): Row[] {
  const skipped = new Set(skip);
  const rows = firstRows(
    source.rows,
    (row) => row.line >= (header || 1) && !skipped.has(row.line) && !isRule(row),
  );
  if (source.delimiter === undefined) {
    const length = Math.max(...rows.map(extentOf));
    return rows.map((row) => ({
      ...row,
      cells: Array.from({ length }, (_, j) => row.cells[j] ?? ""),
    }));
  }
  if (source.delimiter[0] !== " ") return rows;
  // R indents a header above its row names, and may leave single spaces in it.
  if (source.delimiter === WIDE_GAP && rows[0]?.source?.startsWith(WIDE_GAP)) {
    const cells = rows[0].source.trim().split(/ +/);
    if (cells.length === usualLength(rows) - 1) return [{ ...rows[0], cells }, ...rows.slice(1)];
  }
  // NIST begins a header with "Data:", and NumPy with "#".
  const marked = rows.findLastIndex(
    ({ cells: [mark, ...names] }, k) =>
      (mark === "Data:" || (mark === "#" && rows.slice(0, k).every(startsWithHash))) &&
      rows[k + 1]?.cells.length === names.length &&
      rows[k + 1].cells.some(isValue) &&
      names.every(isWord),
  );
  if (marked < 0) return rows;
  return [{ ...rows[marked], cells: rows[marked].cells.slice(1) }, ...rows.slice(marked + 1)];
}

function hasRowNames(header: Row, body: Row[], shape: Shape, options: ReadOptions): boolean {
  if (header.cells.length !== shape.width - 1) return false;
  const rows = body.filter((row) => shape.fits(row));
  const names = rows.map(({ cells }) => cells[0]);
  if (new Set(names).size < names.length || rows[0] !== body[0]) return false;
  if (rows.every(({ source }) => source?.startsWith('"'))) return true;
  if (!names.every((name) => isWord(name) || /^\d+$/.test(String(name)))) return false;
  // A decimal comma that lost its quotation marks also makes one cell too many.
  const couldBeSplit = rows.every(({ source = "" }) => /(?:^|,)-?\d+,\d+(?:,|\s*$)/.test(source));
  if (!couldBeSplit || options.decimal) return !couldBeSplit || options.decimal === ".";
  const reason =
    "it has one cell more than the header, which is a row name or half of a number; say which mark is the decimal";
  throw new LinlabError("ambiguous-number", reason, { option: "decimal", row: rows[0].line });
}

/** A row of groups above the header lends its names to the columns that lack one of their own. */
function joinedTitles(titles: string[], upper: Row): string[] {
  let group = "";
  return titles.map((title, j) => {
    const own = String(upper.cells[j] ?? "");
    group = own || group;
    if (title === "") return own;
    const isShared = titles.indexOf(title) !== titles.lastIndexOf(title);
    return isShared && group !== title ? `${group} ${title}`.trim() : title;
  });
}

function noteRowsAbove(source: Source, layout: Layout, options: ReadOptions, notes: TableNote[]) {
  const joined = notes.find((note) => note.code === "joined-header")?.lines ?? [];
  source.rows((row) => {
    if (row.line >= layout.firstLine) return false;
    if (row.line === layout.header?.line || joined.includes(row.line)) return true;
    if (options.skip?.includes(row.line)) noteSkipped(notes, "asked", row);
    else if (row.line === layout.units?.line) noteSkipped(notes, "units", row);
    else if (isRule(row)) noteSkipped(notes, "rule", row);
    else noteSkipped(notes, startsWithHash(row) ? "comment" : "title", row);
    return true;
  });
}

function withoutHeader(rows: Row[], shape: Shape): Layout {
  const isData = (row: Row): boolean =>
    shape.fits(row) ? shape.isWide(row) || shape.isData(row) : filled(row).every(isValue);
  const start = Math.max(
    rows.findIndex((row) => isData(row) && !shape.isComment(row)),
    0,
  );
  const titles = Array.from({ length: shape.width }, () => "");
  const sample = rows.slice(start);
  return { shape, titles, hasRowNames: false, firstLine: sample[0].line, sample };
}

function underHeader(header: Row, rows: Row[], shape: Shape, options: ReadOptions): Layout {
  const body = rows.slice(rows.indexOf(header) + 1);
  const [next] = body;
  // Once the header is known, a second row of words can only describe the columns.
  const describes = options.header && next && shape.misfits(next) > 1 && !shape.hasValues(next);
  const isUnits = next && (describes || shape.isUnits(next)) && !options.keep?.includes(next.line);
  const units = isUnits ? next : undefined;
  const sample = body.slice(units ? 1 : 0);
  const isShort = sample.length > 0 && hasRowNames(header, sample, shape, options);
  const titles = [...(isShort ? [""] : []), ...header.cells.map(String)];
  const firstLine = (units ?? header).line + 1;
  return { shape, titles, header, units, hasRowNames: isShort, firstLine, sample };
}

export function findLayout(source: Source, options: ReadOptions, notes: TableNote[]): Layout {
  const rows = preview(source, options);
  const given = options.header ? rows[0] : undefined;
  const reason = `line ${options.header} is empty or skipped`;
  requireOption(!options.header || given?.line === options.header, "header", reason);
  if (rows.length === 0) throw new LinlabError("no-rows", "the file is empty");

  const shape = new Shape(rows, usualLength(given && rows.length > 1 ? rows.slice(1) : rows));
  const header = options.header === undefined ? findHeader(rows, shape) : given;
  const layout = header ? underHeader(header, rows, shape, options) : withoutHeader(rows, shape);
  if (!header) notes.push({ code: "no-header", line: layout.firstLine });

  const upper = header && !header.followsGap ? rows[rows.indexOf(header) - 1] : undefined;
  const isGroups = upper && shape.fits(upper) && (filled(upper).length > 1 || !upper.cells[0]);
  if (header && isGroups && !startsWithHash(upper) && !shape.isProse(upper)) {
    const titles = joinedTitles(layout.titles, upper);
    if (titles.some((title, j) => title !== layout.titles[j])) {
      notes.push({ code: "joined-header", lines: [upper.line, header.line] });
      layout.titles = titles;
    }
  }
  noteRowsAbove(source, layout, options, notes);
  return layout;
}
