import { type Edits, type Engine, memo, pointSet, Refusal } from "../../../kit/index.ts";
import type { Range } from "../../../marks/index.ts";
import type { Rows } from "../../shared/class-regions.tsx";
import { rescaled } from "../../shared/rescaled.tsx";
import { inCyclicOrder } from "./cells.ts";

/** The lines before the reader moves them. */
export interface Scene {
  /** The square that each scheme shows. Argmax shares that of one-vs-rest. */
  windows: Record<"rest" | "pairs", Range>;
  /** f1, f2, f3 and f12, f23, f31, each as (b, w1, w2). */
  rest: Rows;
  pairs: Rows;
  /** An arrow is this many times its weights. */
  arrowScale: number;
  isPenalized?: boolean;
}

export const SQUARE: Range = [-4, 4];

export const BY_HAND: Scene = {
  windows: { rest: SQUARE, pairs: [-1.5, 2.5] },
  rest: [
    [-1, 1, 0],
    [-1, 0, 1],
    [-1, -1, -1],
  ],
  pairs: [
    [0, 1, 0],
    [0, 0, 1],
    [1, -1, -1],
  ],
  arrowScale: 2.2,
};

export const cloudsOf = memo((engine: Engine, edits: Edits) =>
  rescaled(pointSet(engine, "triad", {}, edits), { x: SQUARE, y: SQUARE }),
);

/** Six logistic regressions. If a line cuts a class off, they need a penalty to stay finite. */
export const fittedScene = memo((engine: Engine, edits: Edits): Scene => {
  const { table, targets } = cloudsOf(engine, edits);
  if (new Set(targets).size < 3) throw new Refusal("empty-class");
  const fitsWith = (lambda: number) =>
    (["one-vs-rest", "one-vs-one"] as const).map((kind) =>
      engine.fit({ ...table, model: { kind, lambda } }),
    );
  const plain = fitsWith(0);
  const isPenalized = plain.some(({ status }) => status !== "converged");
  const [rest, pairs] = isPenalized ? fitsWith(1) : plain;
  return {
    windows: { rest: SQUARE, pairs: SQUARE },
    rest: rest.coefficients,
    pairs: inCyclicOrder(pairs.coefficients),
    arrowScale: 1,
    isPenalized,
  };
});

/** What the reader has added to three rows of coefficients, end to end. */
export type Moves = readonly number[];

export const UNMOVED: Moves = new Array(9).fill(0);

export function moved(rows: Rows, moves: Moves): Rows {
  return rows.map((row, k) => row.map((value, j) => value + moves[3 * k + j]));
}

/** The moves that bring row k of the scene to `row`, and leave the other two where they are. */
export function movesTo(rows: Rows, moves: Moves, k: number, row: readonly number[]): Moves {
  const change = (j: number): number => Number((row[j] - rows[k][j]).toFixed(4));
  return moves.map((move, i) => (Math.floor(i / 3) === k ? change(i % 3) : move));
}
