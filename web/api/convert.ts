// The JavaScript side of engine/bindings/js.cpp: values go in by handle, and come out piece by piece.
import type { Label, Numbers } from "./data.ts";
import { HELD, type Held } from "./held.ts";

/** `Value::Type`, in its order. */
const [NONE, FLAG, NUMBER, TEXT, NUMBERS, BUFFER, MATRIX, LIST, RECORD] = Array(9).keys();

function isList(value: unknown): value is ArrayLike<unknown> {
  if (Array.isArray(value)) return true;
  return ArrayBuffer.isView(value) && "length" in value;
}

function isFiniteList(list: ArrayLike<unknown>): boolean {
  for (let i = 0; i < list.length; i++) if (!Number.isFinite(list[i])) return false;
  return true;
}

/** A loop of its own, which sees one kind of array and so boxes no number. */
function isFiniteBuffer(buffer: Float64Array): boolean {
  for (let i = 0; i < buffer.length; i++) if (!Number.isFinite(buffer[i])) return false;
  return true;
}

function typeOf(value: unknown): number {
  if (typeof value === "number") return NUMBER;
  if (typeof value === "string") return TEXT;
  if (typeof value === "boolean") return FLAG;
  if (!isList(value)) return typeof value === "object" ? RECORD : NONE;
  if (value instanceof Float64Array ? isFiniteBuffer(value) : isFiniteList(value)) return NUMBERS;
  return Array.isArray(value) ? LIST : NONE;
}

function toList(heap: Float64Array, from: number, length: number, stride: number): number[] {
  const list = new Array<number>(length);
  for (let i = 0; i < length; i++) list[i] = heap[from + i * stride];
  return list;
}

/** Eigen stores a matrix column by column. */
function toRows(heap: Float64Array, from: number, size: number, count: number): number[][] {
  const rows: number[][] = [];
  for (let i = 0; i < count; i++) rows.push(toList(heap, from + i, size / count, count));
  return rows;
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
function toColumn(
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

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function isAscii(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) > 127) return false;
  return true;
}

/** Short ASCII texts, by their hash. The same keys cross in every call, and decoding is slow. */
const recent = new Array<string>(2048).fill("");

function textAt(bytes: Uint8Array, from: number, size: number): string {
  let hash = 0;
  for (let i = 0; i < size; i++) hash = (hash * 31 + bytes[from + i]) & 2047;
  const known = recent[hash];
  let isSame = known.length === size;
  for (let i = 0; isSame && i < size; i++) isSame = known.charCodeAt(i) === bytes[from + i];
  if (isSame) return known;
  const text = decoder.decode(bytes.subarray(from, from + size));
  if (text.length === size && size < 64) recent[hash] = text;
  return text;
}

/** `Question`, in its order. */
const [ITSELF, FIELD, ITEM, KEYS, COLUMN] = Array(5).keys();

export class Host {
  /** By handle. The first stands for null and undefined. */
  private readonly values: unknown[] = [undefined];
  private readonly unused: number[] = [];
  /** By depth. The result is the one item of the first. */
  private parents: object[] = [[]];
  private heldColumns?: object;

  handleOf(value: unknown): number {
    if (value === null || value === undefined) return 0;
    const handle = this.unused.pop() ?? this.values.length;
    this.values[handle] = value;
    return handle;
  }

  release(handle: number): void {
    this.values[handle] = undefined;
    this.unused.push(handle);
  }

  /** The handle of the answer. `size` is that of a name, or else a position. */
  ask(handle: number, question: number, bytes: Uint8Array, at: number, size: number): number {
    const value = (this.values[handle] ?? {}) as Record<string, unknown>;
    if (question === FIELD) return this.handleOf(value[textAt(bytes, at, size)]);
    if (question === ITEM) return this.handleOf(value[size]);
    if (question === KEYS) return this.handleOf(Object.keys(value));
    if (question === COLUMN) return this.handleOf(toColumn(value, textAt(bytes, at, size)));
    return this.handleOf(question === ITSELF ? this.values[handle] : this.toHeld(value));
  }

  private toHeld(columns: { [HELD]?: Held }): object | undefined {
    const held = columns[HELD];
    if (!held) return undefined;
    const isNew = held.columns !== this.heldColumns;
    this.heldColumns = held.columns;
    return { ...held, isNew };
  }

  type(handle: number): number {
    return typeOf(this.values[handle]);
  }

  number(handle: number): number {
    const value = this.values[handle];
    if (typeof value === "string") return (isAscii(value) ? value : encoder.encode(value)).length;
    return typeof value === "object" ? (value as Numbers).length : Number(value);
  }

  copy(handle: number, bytes: Uint8Array, heap: Float64Array, to: number): void {
    const value = this.values[handle] as string | Numbers;
    if (typeof value !== "string") heap.set(value, to / 8);
    else if (!isAscii(value)) bytes.set(encoder.encode(value), to);
    else for (let i = 0; i < value.length; i++) bytes[to + i] = value.charCodeAt(i);
  }

  /** Adds a value to the list or record last given one level up. A matrix has `number` rows. */
  give(
    bytes: Uint8Array,
    heap: Float64Array,
    depth: number,
    key: number,
    keySize: number,
    type: number,
    at: number,
    size: number,
    number: number,
  ): void {
    const from = at / 8;
    let value: unknown = null;
    if (type === NUMBER) value = number;
    else if (type === TEXT) value = textAt(bytes, at, size);
    else if (type === FLAG) value = number === 1;
    else if (type === NUMBERS) value = toList(heap, from, size, 1);
    else if (type === BUFFER) value = heap.slice(from, from + size);
    else if (type === MATRIX) value = toRows(heap, from, size, number);
    else if (type !== NONE) value = this.parents[depth + 1] = type === LIST ? [] : {};

    const parent = this.parents[depth];
    if (key === 0) (parent as unknown[]).push(value);
    else (parent as Record<string, unknown>)[textAt(bytes, key, keySize)] = value;
  }

  takeResult(): unknown {
    const [[result]] = this.parents as unknown[][];
    this.parents = [[]];
    return result;
  }
}
