import type { Column, Engine, Label, Table } from "../../api/index.ts";
import type { Unit } from "../cells.ts";
import { finish, type Steps } from "./steps.ts";

export interface ColumnOverview {
  name: string;
  type: "number" | "text";
  unit?: Unit;
  /** It names its row, and so is no feature by default. */
  isIdentifier: boolean;
  missing: number;
  /** Each value with its count, in the engine's order. Null past `MOST_LEVELS`. */
  levels: [Label, number][] | null;
  /** Of a column of numbers. */
  numbers?: Numbers;
}

interface Numbers {
  min: number;
  max: number;
  isWhole: boolean;
  /** These come later for a large table. The first two are there at once if it may be a count. */
  median?: number;
  mean?: number;
  histogram?: number[];
}

export interface Overview {
  rows: number;
  columns: ColumnOverview[];
  notes: Table["notes"];
  /** False until every column of numbers has its median, mean and histogram. */
  isSummarized: boolean;
}

const MOST_LEVELS = { number: 50, text: 500 };
const BARS = 16;
const MOST_CELLS_AT_ONCE = 200_000;

const LIKE_AN_ID =
  /(^|[\s_.-])(id|no|nr|idx|index|key|uid|row|rownames)\.?$|^(id|unnamed)[\s_.:-]|^#$|[编序学工]号$/i;
const LIKE_A_TIME = /^t$|year|month|week|day|hour|time|period|age|[年月周日天期]|时间/i;

/** Such a table's first result is shown before its summaries and diagnostics are worked out. */
export function isLarge({ rows, columns }: Overview): boolean {
  return rows * columns.length > MOST_CELLS_AT_ONCE;
}

function levelsOf(cells: Column, most: number): ColumnOverview["levels"] {
  const counts = new Map<Label, number>();
  for (const cell of cells) {
    if (cell !== null && !Number.isNaN(cell)) counts.set(cell, (counts.get(cell) ?? 0) + 1);
    if (counts.size > most) return null;
  }
  return [...counts].sort(([a], [b]) => (a < b ? -1 : 1));
}

function extentOf(cells: Float64Array): Numbers | undefined {
  let min = Infinity;
  let max = -Infinity;
  let isWhole = true;
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (cell < min) min = cell;
    if (cell > max) max = cell;
    if (isWhole && Math.floor(cell) < cell) isWhole = false;
  }
  return min <= max ? { min, max, isWhole } : undefined;
}

function present(cells: Float64Array): Float64Array {
  const values = new Float64Array(cells.length);
  let size = 0;
  for (let i = 0; i < cells.length; i++) if (!Number.isNaN(cells[i])) values[size++] = cells[i];
  return values.subarray(0, size);
}

function centreOf(engine: Engine, values: Float64Array): Partial<Numbers> {
  const { median, mean } = engine.summarize(values);
  return { median, mean };
}

function histogramOf(engine: Engine, values: Float64Array, { min, max, isWhole }: Numbers) {
  const isFew = isWhole && max - min < 2 * BARS;
  const bars = isFew ? { count: max - min + 1, range: [min - 0.5, max + 0.5] as const } : {};
  const bins = min < max ? engine.bins(values, { count: BARS, ...bars }) : [{ size: 1 }];
  return bins.map(({ size }) => size);
}

export function* summarized(
  engine: Engine,
  columns: Record<string, Column>,
  overview: Overview,
): Steps<Overview> {
  const whole = structuredClone(overview);
  for (const [j, { name, numbers }] of whole.columns.entries()) {
    if (!numbers) continue;
    yield j / whole.columns.length;
    const values = present(columns[name] as Float64Array);
    Object.assign(numbers, centreOf(engine, values));
    numbers.histogram = histogramOf(engine, values, numbers);
  }
  return { ...whole, isSummarized: true };
}

export function unitOf(column: string, notes: Table["notes"]): Unit | undefined {
  for (const note of notes) {
    if (note.code === "dates" && note.column === column) return note.hasTime ? "date-time" : "date";
    if (note.code === "times" && note.column === column) return "time";
  }
  return undefined;
}

function describe(engine: Engine, name: string, cells: Column, notes: Table["notes"]) {
  const own = notes.filter((note) => "column" in note && note.column === name);
  const type = cells instanceof Float64Array ? "number" : "text";
  const missing = own.find((note) => note.code === "missing-cells")?.count ?? 0;
  const found: ColumnOverview = {
    name,
    type,
    isIdentifier: own.some(({ code }) => code === "identifiers"),
    unit: unitOf(name, notes),
    missing,
    levels: levelsOf(cells, MOST_LEVELS[type]),
  };
  if (cells instanceof Float64Array) {
    const numbers = extentOf(cells);
    const mayCount = numbers?.isWhole && [0, 1].includes(numbers.min) && found.levels?.length !== 2;
    found.numbers = mayCount ? { ...numbers, ...centreOf(engine, present(cells)) } : numbers;
  }
  return found;
}

/** Whole numbers under a name like "id"; or a first column that counts the rows of a wider table. */
function isNumbering(column: ColumnOverview, cells: Column, mayCount: boolean): boolean {
  const { name, numbers, unit, levels } = column;
  if (!numbers?.isWhole || unit) return false;
  const isNamedSo = LIKE_AN_ID.test(name.replace(/([a-z])(I[dD])$/, "$1 $2"));
  const isDistinct = (): boolean => new Set<unknown>(cells).size === cells.length;
  if (isNamedSo && (/id$/i.test(name) ? levels?.length !== 2 : isDistinct())) return true;
  const counts = (): boolean => (cells as Float64Array).every((x, i) => x === numbers.min + i);
  return mayCount && !LIKE_A_TIME.test(name) && !/^x\d*$/.test(name) && counts();
}

export function overviewOf(
  engine: Engine,
  columns: Record<string, Column>,
  notes: Table["notes"],
): Overview {
  const entries = Object.entries(columns);
  const rows = entries[0][1].length;
  const described = entries.map(([name, cells], j) => {
    const column = describe(engine, name, cells, notes);
    column.isIdentifier ||= isNumbering(column, cells, j === 0 && entries.length > 2 && rows >= 8);
    return column;
  });
  const overview = { rows, columns: described, notes, isSummarized: false };
  return isLarge(overview) ? overview : finish(summarized(engine, columns, overview));
}
