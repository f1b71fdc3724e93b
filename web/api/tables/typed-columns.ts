import { LinlabError } from "../error.ts";
import { MOST_CELLS, MOST_COLUMNS } from "../limits.ts";
import { type Cell, type Decimal, isBlank, parseNumber, unitOf } from "./cells.ts";
import type { Body } from "./rows.ts";

export type ColumnType = "number" | "text";

/** Gathers one column, as numbers wherever it can unless its type is text. */
class Collector {
  readonly name: string;
  readonly type?: ColumnType;
  readonly cells: (number | string | null)[] = [];
  numbers = 0;
  words = 0;
  missing = 0;
  /** Of the words, those that are numbers in another unit than the first. */
  private misfits = 0;
  private unit?: string;
  private firstWord?: { cell: string; line: number };

  constructor(name: string, type?: ColumnType) {
    this.name = name;
    this.type = type;
  }

  add(cell: Cell, line: number, decimal: Decimal): void {
    const number = this.type === "text" ? undefined : parseNumber(cell, decimal);
    // 5% and 5, or $5 and €5, are not on one scale.
    if (number !== undefined && this.sharesUnit(unitOf(cell))) {
      this.numbers += 1;
      this.cells.push(number);
    } else if (this.type === "number" || isBlank(cell)) {
      this.missing += 1;
      this.cells.push(null);
    } else {
      this.words += 1;
      if (number !== undefined) this.misfits += 1;
      this.firstWord ??= { cell: String(cell), line };
      this.cells.push(String(cell));
    }
  }

  private sharesUnit(unit: string): boolean {
    this.unit ??= unit;
    return unit === this.unit;
  }

  /** A few stray words must not turn a column of numbers into categories. */
  requireOneType(): void {
    if (this.type || !this.firstWord || this.words - this.misfits > this.numbers + this.misfits)
      return;
    const { cell, line } = this.firstWord;
    const reason = `"${cell}" is unlike the numbers of its column; correct it, or give the column's type`;
    throw new LinlabError("mixed-column", reason, { column: this.name, row: line });
  }
}

function collect(
  { names, rows }: Body,
  decimal: Decimal,
  types: Map<string, ColumnType>,
): Collector[] {
  const columns = names.map((title, j) => {
    const name = title || `column ${j + 1}`;
    return new Collector(name, types.get(name));
  });
  let room = names.length > MOST_COLUMNS ? 0 : MOST_CELLS;
  rows((cells, line) => {
    room -= names.length;
    if (room < 0) {
      throw new LinlabError(
        "too-large",
        "the table is past the limit of 2,000 columns and 20 million cells",
      );
    }
    for (let j = 0; j < columns.length; j++) columns[j].add(cells[j] ?? "", line, decimal);
    return true;
  });
  if (columns[0].cells.length === 0) {
    throw new LinlabError("no-rows", "the file has no rows below a header");
  }
  return columns.filter(({ cells, missing }, j) => names[j] || missing < cells.length);
}

/** Each column holds numbers or text, and null where a value is missing. */
export function typedColumns(
  body: Body,
  decimal: Decimal,
  types: Map<string, ColumnType>,
): Pick<Collector, "name" | "cells" | "missing">[] {
  const columns = collect(body, decimal, types);
  const twin = columns.find(({ name }, j) => columns.findIndex((other) => other.name === name) < j);
  if (twin)
    throw new LinlabError("unreadable-file", "two columns have this name", { column: twin.name });
  for (const column of columns) column.requireOneType();
  // In a column of text, what looked like a number keeps its spelling.
  const mixed = columns.filter(({ numbers, words }) => numbers > 0 && words > 0);
  if (mixed.length === 0) return columns;
  return collect(
    body,
    decimal,
    new Map([...types, ...mixed.map(({ name }) => [name, "text"] as const)]),
  );
}
