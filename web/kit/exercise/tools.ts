// The helpers that a reader's function may call. A vector is a list, and a matrix a list of rows.

export type Vector = number[];
export type Matrix = number[][];

function vector(helper: string, value: Vector): Vector {
  const entries = ArrayBuffer.isView(value) ? Array.from(value) : value;
  if (Array.isArray(entries) && entries.every((entry) => typeof entry === "number")) return entries;
  throw new TypeError(`${helper} needs a list of numbers`);
}

function pairwise(helper: string, a: Vector, b: Vector, join: (a: number, b: number) => number) {
  const [first, second] = [vector(helper, a), vector(helper, b)];
  if (first.length === second.length) return first.map((entry, i) => join(entry, second[i]));
  throw new RangeError(`${helper} needs lists of one length, not ${a.length} and ${b.length}`);
}

export function zeros(n: number): Vector {
  if (Number.isInteger(n) && n >= 0 && n <= 1e6) return new Array(n).fill(0);
  throw new RangeError("a length must be a whole number up to a million");
}

export function range(n: number): Vector {
  return zeros(n).map((_, i) => i);
}

export function sum(a: Vector): number {
  return vector("sum", a).reduce((total, entry) => total + entry, 0);
}

export function mean(a: Vector): number {
  return sum(vector("mean", a)) / a.length;
}

export function argmax(a: Vector): number {
  return vector("argmax", a).indexOf(Math.max(...a));
}

export function add(a: Vector, b: Vector): Vector {
  return pairwise("add", a, b, (x, y) => x + y);
}

export function subtract(a: Vector, b: Vector): Vector {
  return pairwise("subtract", a, b, (x, y) => x - y);
}

export function multiply(a: Vector, b: Vector): Vector {
  return pairwise("multiply", a, b, (x, y) => x * y);
}

export function scale(c: number, a: Vector): Vector {
  if (typeof c !== "number") throw new TypeError("scale needs a number first, then a list");
  return vector("scale", a).map((entry) => c * entry);
}

export function dot(a: Vector, b: Vector): number {
  return sum(pairwise("dot", a, b, (x, y) => x * y));
}

export function transpose(A: Matrix): Matrix {
  return vector("each row for transpose", A[0]).map((_, j) => A.map((row) => row[j]));
}

export function matVec(A: Matrix, b: Vector): Vector {
  return A.map((row) => sum(pairwise("matVec, for each row,", row, b, (x, y) => x * y)));
}

export function matMul(A: Matrix, B: Matrix): Matrix {
  const columns = transpose(B);
  return A.map((row) =>
    columns.map((column) =>
      sum(pairwise("matMul, for each row and column,", row, column, (x, y) => x * y)),
    ),
  );
}

/** The x with A x = b, by Gauss-Jordan elimination with partial pivoting. */
export function solve(A: Matrix, b: Vector): Vector {
  const n = vector("solve", b).length;
  if (A.length !== n || A.some((row) => row.length !== n)) {
    throw new RangeError("solve needs a square matrix with a row for each entry of the list");
  }
  let rows = A.map((row, i) => [...row, b[i]]);
  for (let j = 0; j < n; j++) {
    const best = j + Math.max(argmax(rows.slice(j).map((row) => Math.abs(row[j]))), 0);
    if (rows[best][j] === 0) throw new RangeError("solve was given a singular matrix");
    const pivot = rows[best].map((entry) => entry / rows[best][j]);
    rows[best] = rows[j];
    rows = rows.map((row, i) => (i === j ? pivot : subtract(row, scale(row[j], pivot))));
  }
  return rows.map((row) => row[n]);
}
