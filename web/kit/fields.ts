import * as v from "valibot";
import { clamp, type Range } from "../marks/index.ts";
import type { Edits } from "./point-set.ts";

export interface SliderSpec {
  kind: "slider";
  range: Range;
  step?: number;
  log?: boolean;
}

type Spec =
  | SliderSpec
  | { kind: "choice"; options: readonly string[] }
  | { kind: "vector"; ranges: Range[] }
  | { kind: "toggle" | "seed" | "steps" | "edits" | "list" | "guest" };

/** One entry of a lesson's state. */
export interface Field<T> {
  initial: T;
  /** What a link may hold. */
  schema: v.GenericSchema<unknown, T>;
  /** Brings a value from a drag within the field's range. */
  limit?(value: T): T;
  spec: Spec;
}

function within([min, max]: Range, isWhole = false): v.GenericSchema<unknown, number> {
  const number = v.pipe(v.number(), v.minValue(min), v.maxValue(max));
  return isWhole ? v.pipe(number, v.integer()) : number;
}

/** A number. With a whole `step` it is a whole number. */
export function slider(
  initial: number,
  range: Range,
  options: { step?: number; log?: boolean } = {},
): Field<number> {
  const isWhole = Number.isInteger(options.step);
  return {
    initial,
    schema: within(range, isWhole),
    limit: (value) => clamp(isWhole ? Math.round(value) : value, range),
    spec: { kind: "slider", range, ...options },
  };
}

export function choice<const T extends string>(
  options: readonly T[],
  initial: NoInfer<T> = options[0],
): Field<T> {
  return { initial, schema: v.picklist(options), spec: { kind: "choice", options } };
}

export function toggle(initial = false): Field<boolean> {
  return { initial, schema: v.boolean(), spec: { kind: "toggle" } };
}

type Widened<T> = { readonly [K in keyof T]: number };

/** A fixed number of numbers, such as a point, with one range for all or one for each. */
export function vector<const T extends readonly number[]>(
  initial: T,
  ...given: [Range, ...Range[]]
): Field<Widened<T>> {
  const ranges = initial.map((_, i) => given[i] ?? given[0]);
  const field: Field<readonly number[]> = {
    initial,
    schema: v.strictTuple(ranges.map((range) => within(range))),
    limit: (values) => values.map((value, i) => clamp(value, ranges[i])),
    spec: { kind: "vector", ranges },
  };
  return field as unknown as Field<Widened<T>>;
}

/** Up to `most` whole numbers in a range: a history of clicks, or an order. */
export function list(
  initial: readonly number[],
  range: Range,
  most: number,
): Field<readonly number[]> {
  return {
    initial,
    schema: v.pipe(v.array(within(range, true)), v.maxLength(most)),
    limit: (values) => values.slice(0, most),
    spec: { kind: "list" },
  };
}

/** A lesson with a seed gets a "New sample" button. */
export function seed(initial = 1): Field<number> {
  return { initial, schema: within([0, 2 ** 32], true), spec: { kind: "seed" } };
}

const END = 1_000_000;

/** The position in a trace, for play, step and scrub. By default it is the end, however far. */
export function steps(initial = END): Field<number> {
  return { initial, schema: within([0, END], true), spec: { kind: "steps" } };
}

export function atStep<T>(trace: readonly T[], step: number): T {
  return trace[Math.min(step, trace.length - 1)];
}

/** The reader's changes to a sample. */
export function edits(initial: Edits = {}): Field<Edits> {
  const row = v.pipe(v.array(within([-1e9, 1e9])), v.maxLength(31));
  const schema = v.record(v.pipe(v.string(), v.regex(/^(\d{1,4}|sample)$/)), v.nullable(row));
  return { initial, schema, spec: { kind: "edits" } };
}

/** The state of a `Guest`, which checks it for itself. */
export function guestState(initial: Record<string, unknown> = {}): Field<Record<string, unknown>> {
  return { initial, schema: v.record(v.string(), v.unknown()), spec: { kind: "guest" } };
}
