// What the bindings call to move numbers in bulk between JavaScript and WebAssembly.
import type { Label, Numbers } from "./data.ts";

function isList(value: unknown): value is ArrayLike<unknown> {
  if (Array.isArray(value)) return true;
  return ArrayBuffer.isView(value) && "length" in value;
}

export function isRecord(value: unknown): boolean {
  return typeof value === "object" && value !== null && !isList(value);
}

export function isFiniteList(value: unknown): boolean {
  if (!isList(value)) return false;
  for (let i = 0; i < value.length; i++) if (!Number.isFinite(value[i])) return false;
  return true;
}

function toList(heap: Float64Array, from: number, length: number, stride: number): number[] {
  const list = new Array<number>(length);
  for (let i = 0; i < length; i++) list[i] = heap[from + i * stride];
  return list;
}

/** `Value::Type`, in its order. */
const TYPES = ["none", "flag", "number", "text", "numbers", "buffer", "matrix", "list", "record"];

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Reads what `Tape` wrote in engine/bindings/convert.cpp. */
export function fromTape(tape: Float64Array, utf8: Uint8Array): unknown {
  const texts = decoder.decode(utf8);
  const heap = new Float64Array(tape.buffer);
  let [at, textAt] = [0, 0];

  function readText(): string {
    const from = textAt;
    textAt += tape[at++];
    return texts.slice(from, textAt);
  }

  function readNumbers(type: string): unknown {
    const from = tape[at++] / Float64Array.BYTES_PER_ELEMENT;
    const size = tape[at++];
    const rowCount = tape[at++];
    if (type === "numbers") return toList(heap, from, size, 1);
    if (type === "buffer") return heap.slice(from, from + size);
    // Eigen stores a matrix column by column.
    const rows: number[][] = [];
    for (let i = 0; i < rowCount; i++) rows.push(toList(heap, from + i, size / rowCount, rowCount));
    return rows;
  }

  function read(): unknown {
    const type = TYPES[tape[at++]];
    if (type === "none") return null;
    if (type === "flag") return tape[at++] === 1;
    if (type === "number") return tape[at++];
    if (type === "text") return readText();
    if (type === "list") {
      const items: unknown[] = [];
      for (let left = tape[at++]; left > 0; left--) items.push(read());
      return items;
    }
    if (type !== "record") return readNumbers(type);
    const record: Record<string, unknown> = {};
    for (let left = tape[at++]; left > 0; left--) record[readText()] = read();
    return record;
  }

  return read();
}

/** With any text, each cell becomes a position among the distinct values. */
function coded(cells: Numbers | ArrayLike<Label | null>, hasText: boolean): [Numbers, Label[]?] {
  const known = new Map<Label, number>();
  const numbers = new Float64Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i] ?? Number.NaN;
    if (typeof cell === "number" && !(hasText && Number.isFinite(cell))) {
      numbers[i] = cell;
      continue;
    }
    if (!known.has(cell)) known.set(cell, known.size);
    numbers[i] = known.get(cell) as number;
  }
  return hasText ? [numbers, [...known.keys()]] : [numbers];
}

/**
 * A column's cells as numbers, with its labels if it has text. Otherwise: null if there is no such
 * column, false if it is no list, or the row of a cell that is neither number, text nor missing.
 */
export function toColumn(
  columns: Record<string, unknown>,
  name: string,
): [Numbers, Label[]?] | null | false | number {
  if (!Object.hasOwn(columns, name)) return null;
  const cells = columns[name];
  if (cells instanceof Float64Array) return [cells];
  if (!isList(cells)) return false;
  let [hasText, hasGaps] = [false, false];
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (typeof cell === "number") continue;
    if (typeof cell === "string") hasText = true;
    else if (cell === null || cell === undefined) hasGaps = true;
    else return i;
  }
  return hasText || hasGaps ? coded(cells as Numbers, hasText) : [cells as Numbers];
}
