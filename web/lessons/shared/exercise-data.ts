// Between an exercise's plain lists and the engine's tables.
import type { Matrix, NumericDataset, Vector } from "../../kit/index.ts";

/** A table whose features are the columns of X. */
export function tableOf(X: Matrix, y: Vector = X.map(() => 0)): NumericDataset {
  const features = X[0].map((_, j) => `x${j}`);
  const columns = features.map((name, j) => [name, X.map((row) => row[j])]);
  return { columns: { ...Object.fromEntries(columns), y }, features, target: "y" };
}

/** The same for a design matrix, which brings its own column of ones. */
export function designTable(X: Matrix, y: Vector): NumericDataset & { intercept: false } {
  return { ...tableOf(X, y), intercept: false };
}

export function rowsOf({ columns, features, target }: NumericDataset): Matrix {
  return columns[target].map((_, i) => features.map((name) => columns[name][i]));
}

/** A table as a design matrix and its targets. */
export function designOf(table: NumericDataset): { X: Matrix; y: Vector } {
  return { X: rowsOf(table).map((row) => [1, ...row]), y: table.columns[table.target] };
}

/** A table of two classes as its rows and their signs. */
export function signedRowsOf(table: NumericDataset): { X: Matrix; s: Vector } {
  return { X: rowsOf(table), s: table.columns[table.target].map((y) => (y > 0 ? 1 : -1)) };
}

/** The engine keeps the bias first, and course B writes it last. */
export const toEngineOrder = (theta: Vector): Vector => [...theta.slice(-1), ...theta.slice(0, -1)];
