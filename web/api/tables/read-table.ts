import { LinlabError, requireOption } from "../error.ts";
import { MOST_BYTES } from "../limits.ts";
import type { CellList } from "./cell-list.ts";
import { isBlank } from "./cells.ts";
import { decimalOfGrid, decimalOfSample } from "./decimal.ts";
import { delimitedSource } from "./delimited.ts";
import { type Grid, readGrid, withoutRows } from "./grid.ts";
import { findLayout, type Layout } from "./layout.ts";
import { noteSkipped, type TableNote } from "./notes.ts";
import { checkOptions, isWorkbook, type ReadOptions } from "./options.ts";
import type { Source } from "./rows.ts";
import type { SheetSource } from "./sheet.ts";
import { withTrueCause } from "./stacked.ts";
import { findTotals } from "./totals.ts";
import { type Column, type TypedColumn, typedColumns } from "./typed-columns.ts";
import { workbookSource } from "./workbook.ts";

export type { ReadOptions, TableNote };

export interface Table {
  columns: Record<string, (number | string | null)[]>;
  notes: TableNote[];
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

/** A name of its own for each column: "yield", "yield 2", "column 3". */
function distinctNames(titles: string[], count: number): string[] {
  const taken = new Set(titles);
  return Array.from({ length: count }, (_, j) => {
    if (titles[j] && titles.indexOf(titles[j]) === j) return titles[j];
    const stem = titles[j] || `column ${j + 1}`;
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem} ${copy}`;
    taken.add(name);
    return name;
  });
}

function countsRows(list: CellList): boolean {
  const cells = list.toArray();
  const start = Number(cells[0]);
  return start <= 1 && cells.every((cell, i) => String(cell) === String(start + i));
}

/** The columns that have a name or a value. */
function columnsOf(
  grid: Grid,
  names: string[],
  layout: Layout,
  options: ReadOptions,
): Column<CellList>[] {
  const types = new Map(Object.entries(options.types ?? {}));
  const columns = grid.columns
    .map((cells, place) => {
      // R's write.csv and pandas number the rows under an empty name.
      const isIndex = place === 0 && layout.header && !layout.titles[0] && countsRows(cells);
      const isRowNames = Boolean(isIndex) || (place === 0 && layout.hasRowNames);
      return { name: names[place], place, cells, type: types.get(names[place]), isRowNames };
    })
    .filter(
      ({ cells, place }) =>
        layout.titles[place] || cells.texts.filter(isBlank).length < cells.length,
    );
  for (const column of types.keys()) {
    if (columns.some(({ name }) => name === column)) continue;
    const reason = "the table has no column of this name";
    throw new LinlabError("unknown-column", reason, { option: "types", column });
  }
  return columns;
}

function requireLinesUsed({ skip = [], keep = [] }: ReadOptions, grid: Grid, notes: TableNote[]) {
  const asked = notes.flatMap((note) =>
    "kind" in note && note.kind === "asked" ? note.lines : [],
  );
  for (const [option, lines, used] of [
    ["skip", skip, asked],
    ["keep", keep, grid.lines],
  ] as const) {
    const known = new Set(lines.length > 0 ? used : []);
    const idle = lines.find((line) => !known.has(line));
    requireOption(idle === undefined, option, `line ${idle} has no row to ${option}`);
  }
}

/** The columns below the header. */
function readBody(
  source: Source & Partial<SheetSource>,
  layout: Layout,
  options: ReadOptions,
  notes: TableNote[],
): Record<string, TypedColumn> {
  const evident = options.decimal ?? decimalOfSample(layout.sample);
  const all = readGrid(source, layout, evident ?? "whole", options, notes);
  const names = distinctNames(layout.titles, all.columns.length);
  const decimal = evident ?? decimalOfGrid(all, names, source.delimiter);

  const numeric = layout.shape.numeric.filter((j) => j < all.columns.length);
  const totals = findTotals(all, numeric, decimal, options, source);
  for (const i of [...totals].sort((a, b) => a - b)) {
    const cells = all.columns.map((column) => column.at(i));
    noteSkipped(notes, "total", { cells, line: all.lines[i], followsGap: false }, source);
  }
  const grid = withoutRows(all, totals);
  requireLinesUsed(options, grid, notes);

  const columns = columnsOf(grid, names, layout, options);
  for (const { name: column, place } of columns) {
    const from = layout.titles[place] ?? "";
    if (layout.header && from !== column) {
      notes.push({ code: "renamed-column", column, from, line: layout.header.line });
    }
    const line = source.filledLines?.get(place)?.find((filled) => filled >= layout.firstLine);
    if (line) notes.push({ code: "filled-cells", column, line });
  }
  const values = typedColumns(columns, { source, lines: grid.lines, decimal, options, notes });
  return Object.fromEntries(columns.map(({ name }, k) => [name, values[k]]));
}

/** `readTable`, with most columns of numbers left in typed arrays. */
export function readColumns(
  file: Uint8Array | ArrayBuffer,
  options: ReadOptions,
): { columns: Record<string, TypedColumn>; notes: TableNote[] } {
  checkOptions(options);
  const isBytes = typeof file?.byteLength === "number";
  requireOption(isBytes, "bytes", "give a Uint8Array or an ArrayBuffer");
  if (file.byteLength > MOST_BYTES) {
    throw new LinlabError("too-large", `${options.name ?? "the file"} is past the limit of 100 MB`);
  }

  const bytes = ArrayBuffer.isView(file) ? file : new Uint8Array(file);
  const notes: TableNote[] = [];
  const source = isWorkbook(options)
    ? workbookSource(bytes, options.sheet, notes)
    : delimitedSource(decode(bytes, options), options);
  const layout = findLayout(source, options, notes);
  try {
    return { columns: readBody(source, layout, options, notes), notes };
  } catch (error) {
    throw withTrueCause(error, source, layout.shape);
  }
}

function listed(cells: TypedColumn): Table["columns"][string] {
  if (Array.isArray(cells)) return cells;
  const list = new Array<number | null>(cells.length);
  for (let i = 0; i < cells.length; i++) list[i] = Number.isNaN(cells[i]) ? null : cells[i];
  return list;
}

/** Reads a table. In its errors and notes, rows are lines of the file or rows of the sheet. */
export async function readTable(
  file: Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Promise<Table> {
  const { columns, notes } = readColumns(file, options);
  const lists = Object.entries(columns).map(([name, cells]) => [name, listed(cells)]);
  return { columns: Object.fromEntries(lists), notes };
}
