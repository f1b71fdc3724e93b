/// <reference path="./emscripten.d.ts" />
import createModule from "#module";
import gzippedWasm from "#wasm";
import { isList } from "./columns.ts";
import { type ErrorCode, LinlabError, type Place } from "./error.ts";
import type { NumericTable } from "./numeric-table.ts";

/** Calls the C++ function of this name, which checks the options. */
export type Call = <Result>(name: string, options: object, table?: NumericTable) => Result;

interface Refusal {
  code: ErrorCode;
  subject: string;
  reason: string;
  row: number | null;
  feature: number | null;
}

function toList(view: Float64Array): number[] {
  const list = new Array<number>(view.length);
  for (let i = 0; i < view.length; i++) list[i] = view[i];
  return list;
}

/** Eigen stores a matrix column by column. */
function toRows(view: Float64Array, rowCount: number): number[][] {
  const rows: number[][] = [];
  for (let i = 0; i < rowCount; i++) {
    const row: number[] = [];
    for (let cell = i; cell < view.length; cell += rowCount) row.push(view[cell]);
    rows.push(row);
  }
  return rows;
}

function isFiniteList(value: unknown): boolean {
  if (!isList(value)) return false;
  for (let i = 0; i < value.length; i++) if (!Number.isFinite(value[i])) return false;
  return true;
}

/** The engine speaks of "target" and of the rows that it was given; callers know their own. */
function placeOf({ code, subject, row, feature }: Refusal, table?: NumericTable): Place {
  const isColumn = code !== "invalid-option" && table && Object.hasOwn(table.names, subject);
  const column = isColumn ? table.names[subject] : table?.terms[feature ?? -1];
  const place = column === undefined ? { option: subject } : { column };
  return row === null ? place : { ...place, row: (table?.kept?.[row] ?? row) + 1 };
}

export async function loadModule(): Promise<Call> {
  const unzipped = new Blob([gzippedWasm]).stream().pipeThrough(new DecompressionStream("gzip"));
  const wasmBinary = await new Response(unzipped).arrayBuffer();
  const module = await createModule({ wasmBinary, toList, toRows, isFiniteList });
  return <Result>(name: string, options: object, table?: NumericTable) => {
    const result = module.call(name, table, options) as Result & { refusal?: Refusal };
    const { refusal } = result;
    if (refusal) throw new LinlabError(refusal.code, refusal.reason, placeOf(refusal, table));
    return result;
  };
}
