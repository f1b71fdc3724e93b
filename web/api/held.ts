// For the lab, whose table never changes. It is no part of the package: a caller's arrays may.
import type { Columns } from "./data.ts";

export const HELD = Symbol.for("linlab.held");

export interface Held {
  columns: Columns;
  rows?: ArrayLike<number>;
}

/**
 * Stands for these rows of `columns` in any request. The engine copies, encodes and checks each
 * column once, and keeps it until it is given another table.
 */
export function held(columns: Columns, rows?: ArrayLike<number>): Columns {
  return { [HELD]: { columns, rows } } as Columns;
}
